cimport cython

cimport postagger.core.hashing as hashing
from postagger.core.arrays cimport Ints
from postagger.core.batch cimport Batch
from postagger.core.hashing cimport Key, KeyIndex
cimport postagger.text.joining as joining
cimport postagger.text.vocabulary as vocabulary
from postagger.text.classifier cimport Classifier
from postagger.text.vocabulary cimport Vocabulary

cdef int SPACE
cdef double SEEN, UNSEEN

@cython.final
cdef class SpacedWords:
    cdef KeyIndex pairs
    cdef Vocabulary words
    cdef Classifier classifier
    @cython.locals(goes_on=bint, token=int)
    cpdef void mend(self, Batch batch)
    @cython.locals(is_seen=bint)
    cdef bint _is_open(self, Batch batch, int token) noexcept
    @cython.locals(earlier=int, later=int)
    cdef bint _joins(self, Batch batch, int token, int line, bint goes_on) except -1
    cdef int _familiarity(self, Batch batch, int token, int following) except -1
    cdef int _alone(self, Key key) noexcept

cpdef bint follows_space(Batch batch, int token) noexcept
cpdef Key pair_key(Batch batch, int token) noexcept
cpdef Key shapes_key(Batch batch, int token) noexcept
@cython.locals(digits=int, initial=Py_UCS4)
cdef int _shape(Batch batch, int token) noexcept
