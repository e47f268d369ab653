cimport cython
from libc cimport math

from postagger.core cimport hashing
from postagger.core.arrays cimport Ints
from postagger.core.hashing cimport Key
from postagger.model cimport lexicon
from postagger.model.scorer cimport Scorer
from postagger.model.tables cimport Table

cdef int NO_BONUS
cdef double CONTEXT_SMOOTHING, IMPOSSIBLE

@cython.locals(frequencies="double[::1]", transitions="double[::1]", steps=double, spare=double)
cpdef dict estimate(Table bigrams, int width, bint smoothed)
cpdef double log_ratio(double part, double whole) noexcept

cdef class HmmScorer(Scorer):
    cdef double[::1] priors
    cdef bint has_contexts
    cdef Table following, preceding
    cdef Ints bonus_rows
    cpdef void build_lattice(self)
    cdef void clear(self)
    cdef void complete(self, int entry, str folded, int place)
    cdef void _set_bonuses(
        self, int bonuses, Table table, Key context, int tag, bint entering
    ) noexcept
