from postagger.core.batch cimport Batch
from postagger.decoding.lattice cimport Lattice
from postagger.model.entries cimport Entries

cdef class Scorer:
    cdef readonly Entries entries
    cdef readonly Lattice lattice
    cpdef void fill(self, Batch batch, int first, int stop)
    cpdef int fill_all(self, Batch batch, int first_sentence, int stop_sentence) except -1
    cpdef void clear(self)
