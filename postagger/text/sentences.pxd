cimport cython

cimport postagger.core.hashing as hashing
from postagger.core.arrays cimport Ints
from postagger.core.batch cimport Batch
cimport postagger.text.clues as clues
cimport postagger.text.joining as joining
cimport postagger.text.sentence_rules as sentence_rules
cimport postagger.text.vocabulary as vocabulary
from postagger.text.clues cimport Clues
from postagger.text.lines cimport Lines
from postagger.text.sentence_features cimport SentenceFeatures
from postagger.text.sentence_rules cimport SentenceRules

@cython.final
cdef class SentenceSplitter:
    cdef Clues clues
    cdef Lines lines
    cdef SentenceRules rules
    cdef SentenceFeatures features
    cdef Batch batch
    cdef Ints starts, own_stops
    cdef int first, stop
    cpdef int split(self, Batch batch, bint by_line) except -1
    cpdef void split_ready_tokens(self, Batch batch)
    cdef void _set_bounds(self)
    cdef void _begin(self, Batch batch, bint spaced)
    cdef void _split_line(self, int first, int stop)
    cdef void _split_passage(self)
    cdef void _split_tokens(self, int first, int stop)
    cdef inline bint _may_end_unmarked(self, int token) except -1
    @cython.locals(opening=int)
    cdef bint _ends(self, int token) except -1
    @cython.locals(mark=int, is_new=bint)
    cdef void _settle(self, int token, bint ends)
    @cython.locals(is_label=bint, is_short=bint)
    cdef bint _is_own_stop(self, int mark, int following) except -1
    @cython.locals(last=int)
    cdef void _end_passage(self)
    cdef void _start_sentence(self, int token)
