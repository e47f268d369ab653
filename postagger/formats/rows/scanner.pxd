cimport cython

from postagger.core.arrays cimport Ints

ctypedef const unsigned char* ConstantBytes

@cython.final
cdef class Scanner:
    cdef readonly str delimiter
    cdef unsigned char delimiter_code
    cdef bint skips_spaces, has_quoting
    cdef str text
    cdef bytes codes
    cdef Ints starts, ends
    cdef readonly int position, line_count
    @cython.locals(codes=ConstantBytes)
    cpdef int scan(self, str text, int start, int stop, bint has_quoting) except -3
    cpdef int width(self) noexcept
    cpdef str cell(self, int index)
    @cython.locals(index=int)
    cpdef list cells(self)
    @cython.locals(codes=ConstantBytes, position=int)
    cdef void _pass_bare_cell(self)
    @cython.locals(codes=ConstantBytes, position=int)
    cdef bint _pass_quoted_cell(self, int stop) except -1
