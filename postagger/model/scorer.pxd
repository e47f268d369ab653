from postagger.core.batch cimport Batch
from postagger.decoding.lattice cimport Lattice
from postagger.model.entries cimport Entries

cdef class Scorer:
    cdef readonly Entries entries
    cdef readonly Lattice lattice
    cpdef void fill(self, Batch batch, int first, int stop)
    cpdef void clear(self)
