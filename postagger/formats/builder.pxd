cimport cython

@cython.final
cdef class TextBuilder:
    cdef unsigned int[::1] codes
    cdef int size
    cpdef int add(self, str text) except -1
    cpdef int add_character(self, Py_UCS4 character) except -1
    cpdef int add_span(self, str text, int start, int end) except -1
    @cython.locals(rest="long long")
    cpdef int add_number(self, long long number, int digits=*) except -1
    @cython.locals(ten_thousandths=int)
    cpdef int add_probability(self, double probability) except -1
    cpdef str take(self)
    cdef inline int _claim(self, int length) except -1
    cdef void _grow(self)
