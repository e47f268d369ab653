cimport cython

from postagger.formats.rows cimport Rows

@cython.final
cdef class _Table:
    cdef Rows rows
    cdef str delimiter
    cdef bint is_typed
    cdef list names, lines
    cdef int width, text, id
    cdef long long line, tried, size, empty_rows
    @cython.locals(done=int, start=int)
    cdef int _parse(self, bint is_last) except -1
    @cython.locals(text=str)
    cdef void _add(self, list cells, int index)
    cdef list _fitted(self, list cells, int index)
    cdef void _add_misquoted(self, int index)
    cdef void _reject(self, int index, str problem)
    cdef void _add_empty_rows(self)
