cimport cython

cdef int UNKNOWN, OUTSIDE, INSIDE, LETTERS

@cython.final
cdef class Scripts:
    cdef set names
    cdef signed char[::1] found
    @cython.locals(code=int)
    cpdef bint has(self, Py_UCS4 character) except -1
