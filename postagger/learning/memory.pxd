cimport cython

from postagger.core.arrays cimport Ints
from postagger.learning.vectors cimport Descent, Vectors, blank

cdef double NEGLIGIBLE

@cython.final
cdef class Memory:
    cdef readonly Vectors gates, values, states
    cdef int direction
    @cython.locals(position=Py_ssize_t, state=float, change=float)
    cpdef void read(self, Ints cues, int first, int length)

@cython.final
cdef class MemoryLearner:
    cdef readonly Memory memory
    cdef Descent gates, values
    cdef Vectors carried, gate_slopes, value_slopes
    @cython.locals(position=int)
    cdef void learn(self, Ints cues, int first, int length, Vectors slopes, double rate) noexcept
    @cython.locals(slope=float, state=float, change=float)
    cdef void _pass_back(self, Py_ssize_t position, Py_ssize_t gate, Py_ssize_t value) noexcept
