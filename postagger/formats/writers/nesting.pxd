cimport cython

from postagger.core.batch cimport Batch

@cython.locals(token=int, position=int)
cpdef dict by_token(Batch batch, marks)

@cython.final
cdef class Nesting:
    cdef list open, waiting
    cdef dict lines
    @cython.locals(token=int, is_marked=bint)
    cpdef dict nest(self, Batch batch, dict marks)
    cdef void _add(self, list marks)
    cdef bint _is_in_sentence(self) except -1
    @cython.locals(depth=int, least=int)
    cdef int _least_depth(self, list marks) except -1
    cdef void _cross(self, edge, int depth)
    cdef void _place(self, int token)
