cimport cython

from postagger.text cimport spelling

cdef int OPEN, STOP, PAUSE, ABBREVIATION, DOUBTFUL, NUMBERED
cdef int SMALL, DIGIT, CAPITAL, STARTER, BULLET, SYMBOL, TRAILER, MARK
cdef int LONGEST_WORD
cdef str TERMINALS, CLOSERS, BULLETS

@cython.final
cdef class Chunk:
    cdef list cuts
    cdef int opening, ending

@cython.final
cdef class ChunkCutter:
    cdef object conventions, frequency
    cdef dict splits
    cdef tuple clitics, elisions
    cdef set starters, abbreviations
    cdef str text, plain
    cdef list cuts, offsets
    cdef int ending
    cdef bint is_word
    @cython.locals(position=int, trailer=bint)
    cpdef Chunk cut(self, str text)
    cdef int _token_end(self, int start) except -1
    cdef int _opening(self, str first_token, str plain) except -1
    @cython.locals(token=str)
    cdef bint _add_symbol(self, int start, int end) except -1
    @cython.locals(word=str)
    cdef int _add_word(self, int start, int end) except -1
    cdef int _full_stop(self, str word) except -1
    @cython.locals(word=str, small=str, clitic=str)
    cdef int _cut_word(self, int start, int end) except -1
    cdef int _cut_seams(self, int start, int end) except -1
    @cython.locals(seam=str)
    cdef bint _parts_words(self, int start, int at, int end) except -1
    cdef bint _starts_sentence(self, int start) except -1
    cdef str _spelling(self, int start, int end)
    cdef int _offset(self, int position) except -1
    cdef str _at(self, int position)
