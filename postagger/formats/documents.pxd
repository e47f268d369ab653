cimport cython

from postagger.core.batch cimport Batch

@cython.locals(sentence=int, start=int)
cdef list _bounds_by_position(Batch batch, list starts)
