cimport cython

from postagger.core.arrays cimport Ints
from postagger.core.batch cimport Batch
cimport postagger.text.clues as clues
cimport postagger.text.spelling as spelling
from postagger.text.clues cimport Clues

cdef int SHORTEST, LONGEST, NARROW, USUAL_NARROWEST, USUAL_WIDEST, SLACK

@cython.final
cdef class Lines:
    cdef Clues clues
    cdef Batch batch
    cdef Ints bounds, widths
    cdef int settled, line_start, first_line, fresh_line
    cdef void begin(self, Batch batch)
    @cython.locals(wrapped=bint, end=int, width=int)
    cdef void read_passage(self)
    cdef bint _may_go_on(self, int stop, int width, bint wrapped) noexcept
    @cython.locals(in_list=bint, is_full=bint, is_even=bint)
    cdef bint is_wrap(self, int line, int sentence) except -1
    @cython.locals(following=int, is_in_name=bint, is_title=bint)
    cdef bint _is_heading(self, int line, int opening, int needed, int column) except -1
    @cython.locals(token=int, last=int)
    cdef int _needed(self, int line) noexcept
    cdef int _column(self, int line) noexcept
    cdef bint _overruns(self, int line) noexcept
    cdef bint _has_next(self, int line) noexcept
    cdef bint _ends_in_mark(self) noexcept
    @cython.locals(starts_with_capital=bint)
    cdef bint _is_title(self, int first, int stop) noexcept
