cimport cython

from postagger.core.batch cimport Batch

cdef int LOWER, TITLE, UPPER, MIXED, CASING, DIGIT, HYPHEN, ADDRESS, SYMBOLS
cdef dict PENN_BRACKETS
cdef tuple PENN_QUOTES

cpdef str normalise(str word)
cpdef str plain_symbol(str word)
cpdef str fold(str word)
@cython.locals(uppers=int, lowers=int, flags=int)
cpdef int shape_of(str word) except -1
@cython.locals(is_open=bint, by_turns=bint, touches_next=bint, touches_previous=bint)
cpdef dict pair_quotes(Batch batch, int first, int stop)
cpdef bint is_opener(str text, int start, int end) noexcept
@cython.locals(initial=Py_UCS4, shouted=int)
cpdef bint is_caseless(Batch batch, int first, int stop) noexcept
cdef bint _is_address(str head)
