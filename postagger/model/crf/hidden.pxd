cimport cython

from postagger.learning.memory cimport Memory
from postagger.learning.vectors cimport Vectors, blank
from postagger.model.crf.features cimport Features

cdef float EMBEDDING_STEP, RESTING

@cython.final
cdef class HiddenLayer:
    cdef Features features
    cdef signed char[::1] embeddings
    cdef short[::1] steps
    cdef Vectors outputs, units
    cdef Memory forward, backward
    cdef void begin(self, int length)
    @cython.locals(row=Py_ssize_t, total=float)
    cdef void activate(self, int position) noexcept
    cdef double score(self, int tag) noexcept
