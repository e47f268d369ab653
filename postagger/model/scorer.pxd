from postagger.core.batch cimport Batch
from postagger.decoding.lattice cimport Lattice
from postagger.model.entries cimport Entries

cdef class Scorer:
    cdef readonly Entries entries
    cdef readonly Lattice lattice
    cpdef void fill(self, Batch batch, int first_sentence, int stop_sentence, bint as_written)
    cdef bint needs_clearing(self) noexcept
    cdef void clear(self)
    cdef void score_newest(self)
    cdef void score_contexts(self)
