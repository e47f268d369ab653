cimport cython
from libc cimport math

cimport postagger.core.hashing as hashing
from postagger.model.tables cimport Table

cdef double IMPOSSIBLE

@cython.locals(frequencies="double[::1]", transitions="double[::1]", steps=double, spare=double)
cpdef dict estimate(Table bigrams, int width, bint smoothed)
cpdef double log_ratio(double part, double whole) noexcept
