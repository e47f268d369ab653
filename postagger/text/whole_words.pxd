cimport cython

from postagger.core cimport hashing
from postagger.core.arrays cimport Ints
from postagger.core.batch cimport Batch
from postagger.core.hashing cimport KeyIndex
from postagger.text cimport spelling
from postagger.text cimport joining
from postagger.text cimport vocabulary

@cython.final
cdef class WholeWords:
    cdef set words
    cdef bint has_spaces
    cdef KeyIndex beginnings
    cpdef bint lists(self, str written) except -1
    cpdef void mend(self, Batch batch)
    @cython.locals(found=int)
    cdef int _match_stop(self, Batch batch, int first, int stop) except -1
