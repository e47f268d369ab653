cimport cython

from postagger.core.batch cimport Batch
from postagger.model.crf.features cimport Features
from postagger.model.crf.hidden cimport HiddenLayer
from postagger.model.scorer cimport Scorer

cdef int NO_BONUS
cdef double IMPOSSIBLE

cdef class CrfScorer(Scorer):
    cdef Features features
    cdef signed char[::1] weights
    cdef HiddenLayer hidden
    cdef double weight_step, lexicon_weight, hopeless
    cpdef void clear(self)
    @cython.locals(contested=bint)
    cpdef void fill(self, Batch batch, int first, int stop)
    cdef void _score_newest(self)
    @cython.locals(steps=int)
    @cython.final
    cdef inline double _word_score(self, int tag) noexcept
    @cython.locals(steps=int)
    @cython.final
    cdef inline double _context_score(self, int tag) noexcept
