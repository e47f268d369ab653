cimport cython

from postagger.core cimport hashing
from postagger.core.hashing cimport Key
from postagger.text cimport clues
from postagger.text cimport vocabulary
from postagger.text.classifier cimport Classifier
from postagger.text.clues cimport Clues

cdef double BY_RULE, AGAINST_RULE, UNMARKED
cdef int RECENT

@cython.final
cdef class SentenceFeatures:
    cdef Clues clues
    cdef Classifier classifier
    cdef int first, stop
    @cython.locals(marked=bint, context=int)
    cdef double describe(self, int first, int token, int stop, int opening, bint by_rule) except? 0
    cdef Key _key(self, int token) except? 0
    @cython.locals(detail=int)
    cdef int _shape(self, int token) noexcept
    @cython.locals(capital=int)
    cdef int _casing(self, int token, Key key) except -1
    @cython.locals(small=int, depth=int, quotes=int, earlier=int)
    cdef int _style(self, int token) noexcept
    @cython.locals(is_word=bint, is_abbreviation=bint, length=int)
    cdef int _abbreviation(self, int token, Key key) noexcept
