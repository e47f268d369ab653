cimport cython

cimport postagger.core.hashing as hashing
from postagger.core.batch cimport Batch
from postagger.core.hashing cimport KeyIndex
cimport postagger.text.symbols as symbols
cimport postagger.text.vocabulary as vocabulary
from postagger.text.vocabulary cimport Vocabulary

cdef int SMALL, CAPITAL, CASELESS, DIGIT, COMMA, SYMBOL, BULLET, TERMINAL, ELLIPSIS
cdef int OPENING_QUOTE, QUOTE, BRACKET, EMPHASIS, FACE, STARTER, TRAILER, MARK, NOTHING
cdef int OPEN, STOP, NUMBERED, PAUSE, ABBREVIATION, DOUBTFUL, INITIAL
cdef int LONGEST_ABBREVIATION, LONGEST_FOOTNOTE, LOOKAHEAD, COMMON, FULL_STOP

@cython.final
cdef class Clues:
    cdef Vocabulary words
    cdef bint dotted_ordinals, spaced
    cdef int unseen
    cdef KeyIndex starters
    cdef Batch batch
    cdef signed char[::1] kinds, endings
    cdef void begin(self, Batch batch, bint spaced)
    @cython.locals(ending=int, kind=int)
    cdef void read_line(self, int first, int stop)
    cdef bint touches(self, int token) noexcept
    @cython.locals(opening=int, later=int, is_initial=bint)
    cdef int opening(self, int token, int stop) except -1
    cdef bint is_ordinary(self, int token) except -1
    cdef bint dangles(self, int token) noexcept
    cdef bint is_label(self, int first, int stop) noexcept
    cdef Py_UCS4 initial(self, int token) noexcept
    cdef int length(self, int token) noexcept
    cdef int _terminal_ending(self, int token, int first, int before) except -1
    @cython.locals(is_title=bint, is_known=bint)
    cdef int _full_stop_ending(self, int word) except -1
    @cython.locals(is_near=bint, is_close=bint, touches_next=bint)
    cdef int _trailer_ending(self, int token, int stop, int before) noexcept
    @cython.locals(earlier=int)
    cdef int _footnote_ending(self, int token, int first) noexcept

@cython.locals(initial=Py_UCS4)
cdef int _kind_of(Batch batch, int token) except -1
@cython.locals(initial=Py_UCS4, last=Py_UCS4, second=Py_UCS4, is_ellipsis=bint)
@cython.locals(may_be_face=bint)
cdef int _symbol_kind(str text, int start, int end) except -1
