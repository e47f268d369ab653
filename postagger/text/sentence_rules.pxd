cimport cython

cimport postagger.text.clues as clues
cimport postagger.text.vocabulary as vocabulary
from postagger.text.clues cimport Clues

cdef int LONGEST_TITLE, COMMONEST, RARE

@cython.final
cdef class SentenceRules:
    cdef Clues clues
    cdef int first, stop
    cdef bint ends(self, int token, int ending, int opening) except -1
    @cython.locals(follows_bullet=bint)
    cdef bint is_plain(self, int token, int opening) except -1
    @cython.locals(is_open=bint, earlier=int)
    cdef int opening(self, int token) except -1
    @cython.locals(is_opener=bint, is_cut_out=bint)
    cdef bint is_unspaced_start(self, int token) except -1
    @cython.locals(is_terminal=bint, earlier=int)
    cdef bint has_wide_terminal(self, int token) noexcept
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
