cimport cython

from postagger.core.batch cimport Batch
from postagger.core.hashing cimport Key

cdef int REMEMBERED

@cython.final
cdef class PairMaker:
    cdef Key[::1] keys
    cdef int[::1] tags
    cdef list pairs
    @cython.locals(sentence=int, token=int)
    cpdef list sentences(self, Batch batch)
    cpdef list words(self, Batch batch)
    @cython.locals(key=Key, tag=int, slot=int)
    cdef tuple pair(self, Batch batch, int token)

@cython.locals(sentence=int, token=int, owner=int, origin=Py_ssize_t)
cpdef tuple offsets(Batch batch, list origins)
@cython.locals(token=int, position=int)
cpdef list rival(list best, Batch batch, list tags)
