cimport cython

from postagger.model.crf.features cimport Features
from postagger.model.crf.hidden cimport HiddenLayer
from postagger.model.scorer cimport Scorer

cdef double IMPOSSIBLE

cdef class CrfScorer(Scorer):
    cdef Features features
    cdef signed char[::1] weights
    cdef HiddenLayer hidden
    cdef double weight_step, lexicon_weight, hopeless
    cdef int touched
    cdef void clear(self)
    cdef void score_newest(self)
    cdef void score_contexts(self)
    @cython.locals(touched=int, count=Py_ssize_t, slot=Py_ssize_t)
    @cython.final
    cdef void _touch_weights(self) noexcept
    @cython.locals(steps=int)
    @cython.final
    cdef inline double _word_score(self, Py_ssize_t tag) noexcept
    @cython.locals(steps=int, count=Py_ssize_t)
    @cython.final
    cdef inline double _context_score(self, Py_ssize_t token, Py_ssize_t tag) noexcept
