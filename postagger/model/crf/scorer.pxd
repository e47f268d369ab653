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
    cdef void clear(self)
    cdef void score_newest(self)
    cdef void score_contexts(self)
    @cython.locals(steps=Py_ssize_t, partner_steps=Py_ssize_t)
    @cython.locals(slot=Py_ssize_t, tag=Py_ssize_t, partner_tag=Py_ssize_t)
    @cython.final
    cdef inline void _add_weights(
        self,
        int[::1] slots,
        Py_ssize_t first_slot,
        Py_ssize_t count,
        int[::1] tags,
        double[::1] scores,
        Py_ssize_t first,
        Py_ssize_t stop,
    ) noexcept
