cimport cython

from postagger.core cimport hashing
from postagger.core.arrays cimport Ints
from postagger.core.batch cimport Batch
from postagger.text cimport clues
from postagger.text cimport joining
from postagger.text cimport vocabulary
from postagger.text.clues cimport Clues
from postagger.text.lines cimport Lines
from postagger.text.sentence_features cimport SentenceFeatures

cdef int LONGEST_TITLE, COMMONEST, RARE

@cython.final
cdef class SentenceSplitter:
    cdef Clues clues
    cdef Lines lines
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
    cdef bint _rule(self, int token, int ending, int opening) except -1
    @cython.locals(follows_bullet=bint)
    cdef bint _is_plain(self, int token, int opening) except -1
    @cython.locals(is_open=bint, earlier=int)
    cdef int _opening(self, int token) except -1
    @cython.locals(is_opener=bint, is_cut_out=bint)
    cdef bint _is_unspaced_start(self, int token) except -1
    @cython.locals(is_terminal=bint, earlier=int)
    cdef bint _has_wide_terminal(self, int token) noexcept
    @cython.locals(noun=int)
    cdef bint _follows_letter_name(self, int token) except -1
    @cython.locals(name=int, is_in_name=bint)
    cdef bint _follows_firm_name(self, int token) except -1
    @cython.locals(name=int)
    cdef bint _follows_exclaimed_name(self, int token) except -1
    @cython.locals(is_commonest=bint)
    cdef bint _trails_off(self, int token) noexcept
    @cython.locals(is_pronoun=bint)
    cdef bint _opens_quotation(self, int token) except -1
    @cython.locals(nearby=int)
    cdef bint _is_inside_title(self, int token) noexcept
    @cython.locals(mark=int, is_new=bint)
    cdef void _settle(self, int token, bint ends)
    @cython.locals(is_label=bint, is_short=bint)
    cdef bint _is_own_stop(self, int mark, int following) except -1
    @cython.locals(last=int)
    cdef void _end_passage(self)
    cdef void _start_sentence(self, int token)
