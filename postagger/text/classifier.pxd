cimport cython

from postagger.core cimport hashing
from postagger.core.arrays cimport Doubles, Ints
from postagger.core.hashing cimport Key

cdef double WEIGHT_STEP

@cython.final
cdef class Classifier:
    cdef readonly const signed char[::1] weights
    cdef Key mask
    cdef readonly bytearray answers
    cdef readonly Ints slots, bounds, labels
    cdef readonly Doubles priors
    cdef int noted
    cpdef void begin(self) noexcept
    cpdef void note(self, Key first, Key second=*, Key third=*) noexcept
    cpdef bint decide(self, double prior, int position) except -1
    @cython.locals(total=int)
    cpdef double score(self, double prior) noexcept
    cpdef bint teach(self, double prior, bint answer) except -1
