cimport cython

cimport postagger.core.hashing as hashing
from postagger.core.hashing cimport Key
cimport postagger.text.clues as clues
cimport postagger.text.vocabulary as vocabulary
from postagger.text.classifier cimport Classifier
from postagger.text.clues cimport Clues

cdef double BY_RULE, BEFORE_SMALL, AGAINST_RULE, UNMARKED, CAUTION, CAUTION_IN_PROSE, HOPELESS
cdef int PROSE

@cython.final
cdef class SentenceFeatures:
    cdef Clues clues
    cdef Classifier classifier, screen
    cdef int first, stop, read_from, read_to, small, depth, quotes
    cdef void begin(self) noexcept
    @cython.locals(pair=int, later=int, earlier=int)
    cdef bint is_worth_asking(self, int first, int token, int stop) except -1
    @cython.locals(marked=bint, context=int, prior=double)
    cdef bint ends(self, int first, int token, int stop, int opening, bint by_rule) except -1
    cdef Key _key(self, int token) except? 0
    cdef Key _last_letters(self, int token) noexcept
    @cython.locals(detail=int)
    cdef int _shape(self, int token) noexcept
    @cython.locals(capital=int)
    cdef int _casing(self, int token, Key key, Key small_key) noexcept
    @cython.locals(earlier=int)
    cdef int _style(self, int token) noexcept
    @cython.locals(is_word=bint, is_abbreviation=bint, length=int)
    cdef int _abbreviation(self, int token, Key key) noexcept
