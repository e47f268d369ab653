cimport cython

from postagger.model cimport features
from postagger.model.features cimport FeatureScorer

cdef int NO_BONUS
cdef double WEIGHT_STEP, SOFTENING

cdef class CrfScorer(FeatureScorer):
    cdef signed char[::1] weights
    cdef void complete(self, int entry, str folded, int place)
    @cython.locals(contested=bint)
    cpdef void build_lattice(self)
    @cython.final
    @cython.locals(steps=int)
    cdef double _sum(self, int first, int stop, int tag) noexcept
