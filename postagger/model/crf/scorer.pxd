cimport cython

from postagger.model.crf cimport features
from postagger.model.crf.features cimport FeatureScorer

cdef int NO_BONUS
cdef double WEIGHT_STEP, SOFTENING, HOPELESS, IMPOSSIBLE

cdef class CrfScorer(FeatureScorer):
    cdef signed char[::1] weights
    cdef void complete(self, int entry, str folded, int place)
    cdef void _drop_hopeless(self, int entry, double least) noexcept
    @cython.locals(contested=bint)
    cpdef void build_lattice(self)
    @cython.final
    @cython.locals(steps=int)
    cdef inline double _word_score(self, int tag) noexcept
    @cython.final
    @cython.locals(steps=int)
    cdef inline double _context_score(self, int position, int tag) noexcept
