cimport cython

from postagger.core.batch cimport Batch

@cython.locals(slash=int)
cdef Batch _without_tags(Batch tokens)
