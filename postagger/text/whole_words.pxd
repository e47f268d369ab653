cimport cython

cimport postagger.core.hashing as hashing
from postagger.core.arrays cimport Ints
from postagger.core.batch cimport Batch
from postagger.core.hashing cimport KeyIndex
cimport postagger.text.spelling as spelling
cimport postagger.text.joining as joining
cimport postagger.text.vocabulary as vocabulary

@cython.final
cdef class WholeWords:
    cdef set words
    cdef bint has_spaces
    cdef KeyIndex beginnings
    cpdef bint lists(self, str written) except -1
    cpdef void mend(self, Batch batch)
    @cython.locals(found=int)
    cdef int _match_stop(self, Batch batch, int first, int stop) except -1
