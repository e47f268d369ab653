cimport cython

from postagger.core.batch cimport Batch
from postagger.formats.marks cimport Mark

cdef int START, END, WHOLE, AGAIN

@cython.locals(token=int, position=int, mark=Mark, before=list)
cpdef list by_token(Batch batch, marks)

@cython.final
cdef class Nesting:
    cdef list open, waiting
    @cython.locals(token=int, is_marked=bint)
    cpdef list nest(self, Batch batch, list marks)
    @cython.locals(mark=Mark)
    cdef void _add(self, list marks)
    @cython.locals(mark=Mark)
    cdef bint _is_in_sentence(self) except -1
    @cython.locals(depth=int, least=int, mark=Mark)
    cdef int _least_depth(self, list groups) except -1
    @cython.locals(mark=Mark)
    cdef void _cross(self, Mark edge, int depth)
    @cython.locals(mark=Mark)
    cdef str _take(self)
