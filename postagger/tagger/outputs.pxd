cimport cython

from postagger.core.batch cimport Batch
from postagger.core.columns cimport Confidence

cdef int REMEMBERED

@cython.final
cdef class PairMaker:
    cdef list pairs
    @cython.locals(sentence=int, token=int)
    cpdef list sentences(self, Batch batch)
    @cython.locals(slot=int, pair=tuple)
    cdef tuple _pair(self, Batch batch, int token)

@cython.locals(index=int)
cdef bint _spells(Batch batch, int token, str word) noexcept

@cython.locals(token=int, word=str)
cpdef list tokens(Batch batch, Confidence confidence, list words)
@cython.locals(token=int, position=int)
cpdef list rival(list best, Batch batch, list tags)
