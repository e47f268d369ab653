cimport cython

from postagger.core.arrays cimport Ints
from postagger.core.batch cimport Batch
from postagger.text cimport clues
from postagger.text cimport spelling
from postagger.text.clues cimport Clues

cdef int SHORTEST, LONGEST, NARROW, USUAL_NARROWEST, USUAL_WIDEST, SLACK

@cython.final
cdef class Lines:
    cdef Clues clues
    cdef Batch batch
    cdef Ints bounds, widths
    cdef int settled, line_start, first_line
    cdef void begin(self, Batch batch)
    @cython.locals(wrapped=bint, end=int, width=int)
    cdef void read_passage(self)
    cdef bint _may_go_on(self, int first, int stop, int width, bint wrapped) noexcept
    @cython.locals(in_list=bint, needed=int, column=int)
    cdef bint is_wrap(self, int line, int sentence) except -1
    @cython.locals(last=int)
    cdef int _first_width(self, int token, int stop) noexcept
    cdef bint _is_prose(self) noexcept
    @cython.locals(starts_with_capital=bint)
    cdef bint _is_title(self, int first, int stop) noexcept
