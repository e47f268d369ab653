cimport cython

from postagger.core.arrays cimport Ints
from postagger.core.batch cimport Batch

cdef int LOWER, TITLE, UPPER, MIXED, CASING, DIGIT, HYPHEN, ADDRESS, SYMBOLS
cdef int SMALL, CAPITAL, ALPHANUMERIC, NEEDS_NORMALISING, NEEDS_FOLDING, UNSEEN, LOOKED_UP
cdef int QUOTE, OPENER, BACKTICK, REMEMBERED, MOST_MARKS
cdef unsigned short[::1] KINDS
cdef dict PENN_BRACKETS
cdef tuple PENN_QUOTES

@cython.locals(plain=str)
cpdef str normalise(str word, bint drops_format=*)
cpdef str plain_symbol(str word)
cpdef str fold(str word)
@cython.locals(capitals=int, kinds=int, flags=int)
cpdef int shape_of(str word) except -1
@cython.locals(is_open=bint, by_turns=bint, touches_next=bint, touches_previous=bint)
cpdef dict pair_quotes(Batch batch, int first, int stop)
cpdef bint is_opener(str text, int start, int end) noexcept
@cython.locals(follows_opener=bint, kinds=int)
cpdef bint mark_starts(Batch batch, int first, int stop, Ints marks) except -1
cdef bint _opens(int kind, int length) noexcept
@cython.locals(shouted=int, start=int, end=int)
cpdef bint is_caseless(Batch batch, int first, int stop, bint drops_format=*) noexcept
cdef bint _is_address(str head)
@cython.locals(kinds=int)
cdef int _kinds_in(str word) noexcept
@cython.locals(code=int)
cdef int _kind(Py_UCS4 character) noexcept
cdef int _look_up(Py_UCS4 character) noexcept
