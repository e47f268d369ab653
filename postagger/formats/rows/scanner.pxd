cimport cython

from postagger.core.arrays cimport Ints

@cython.final
cdef class Scanner:
    cdef readonly str delimiter
    cdef bint skips_spaces, has_quoting
    cdef str text
    cdef Ints starts, ends
    cdef int line_end
    cdef readonly int position, line_count
    cpdef int scan(self, str text, int start, int stop, bint has_quoting) except -3
    cpdef int width(self) noexcept
    cpdef str cell(self, int index)
    @cython.locals(index=int)
    cpdef list cells(self)
    @cython.locals(has_return=bint)
    cdef void _pass_bare_cell(self)
    @cython.locals(quote=int)
    cdef bint _pass_quoted_cell(self, int stop) except -1
