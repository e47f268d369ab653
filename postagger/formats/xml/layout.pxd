cimport cython

from postagger.formats.marks cimport Mark

cdef int START, END

@cython.final
cdef class Layout:
    cdef object next, reader
    cdef str text
    cdef list marks, ready
    @cython.locals(mark=Mark, run=str)
    cpdef void add(self, list runs, list marks)
    cpdef void cut(self, bint is_last)
    cpdef void cut_long(self)
    @cython.locals(mark=Mark)
    cdef void _make(self, int size, bint is_last)
    @cython.locals(mark=Mark, offset="long long")
    cdef object _after(self, block)

cdef str _unwrapped(str run)
