cimport cython

@cython.final
cdef class Ints:
    cdef readonly int[::1] items
    cdef public int size
    cpdef int append(self, int value) except -1
    cpdef int resize(self, int size) except -1
    cdef void _grow(self)

@cython.final
cdef class Doubles:
    cdef readonly double[::1] items
    cdef public int size
    cpdef int append(self, double value) except -1
    cdef void _grow(self)
