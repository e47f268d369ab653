cimport cython
from libc cimport math

from postagger.core cimport hashing
from postagger.core.arrays cimport Ints
from postagger.core.batch cimport Batch
from postagger.core.hashing cimport Key
from postagger.decoding.lattice cimport Lattice
from postagger.model.entries cimport Entries
from postagger.model.scorer cimport Scorer
from postagger.model.tables cimport Table

cdef int NO_BONUS, FIRST, CACHED_BONUSES

cdef class HmmScorer(Scorer):
    cdef int width
    cdef double[::1] priors
    cdef bint has_contexts
    cdef double context_smoothing
    cdef Table following, preceding
    cdef Ints bonus_rows
    cpdef void clear(self)
    cpdef void fill(self, Batch batch, int first, int stop)
    cpdef void fill_with_casing(self, Batch batch, int first, int stop, bint caseless)
    cdef void _score_newest(self)
    cdef void _set_bonuses(
        self, int bonuses, Table table, Key context, int tag, bint entering
    ) noexcept
