cimport cython

from postagger.core.arrays cimport Doubles, Ints
from postagger.core.hashing cimport Key

cdef double WEIGHT_STEP
cdef Key SPREAD, ALL_BITS

@cython.final
cdef class Classifier:
    cdef readonly const signed char[::1] weights
    cdef Key mask
    cdef readonly bytearray answers
    cdef readonly Ints slots, bounds, labels
    cdef readonly Doubles priors
    cdef int[::1] features
    cdef int noted
    cpdef void begin(self) noexcept
    @cython.locals(key=Key, slot=int)
    cpdef void note(self, Key first, Key second=*, Key third=*) noexcept
    cpdef bint decide(self, double prior, int position) except -1
    cpdef bint allows(self, double prior, int position, double least) except -1
    @cython.locals(total=int)
    cpdef double score(self, double prior) noexcept
    cpdef bint teach(self, double prior, bint answer) except -1
