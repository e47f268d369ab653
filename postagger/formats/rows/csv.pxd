cimport cython

from postagger.formats.rows.gathering cimport Rows
from postagger.formats.rows.scanner cimport Scanner

@cython.final
cdef class _Table:
    cdef Rows rows
    cdef Scanner row
    cdef list names
    cdef str encoding, rest
    cdef int width, text, id, tried
    cdef long long line, empty_rows
    cpdef void read(self, str lines, bint is_last)
    @cython.locals(start=int, stop=int, overrun=int, may_go_on=bint)
    cdef int _add_rows(self, str text, bint is_last) except -1
    @cython.locals(name=str)
    cdef void _add(self)
    cdef bint _is_header(self, str text) except -1
    cdef bint _fits(self, list cells) except -1
    cdef void _add_misquoted(self)
    cdef void _reject(self, str problem)
    cdef void _add_empty_rows(self)
