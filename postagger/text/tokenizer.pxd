cimport cython

from postagger.core.arrays cimport Ints
from postagger.core.batch cimport Batch
from postagger.core.hashing cimport Key, KeyIndex
from postagger.text cimport chunks
from postagger.text cimport spelling
from postagger.text.chunks cimport Chunk, ChunkCutter

cdef int CACHE_CHUNKS, PLAIN, NARROWEST, WIDEST, USUAL_NARROWEST, USUAL_WIDEST

@cython.final
cdef class Tokenizer:
    cdef ChunkCutter cutter
    cdef KeyIndex index, cut_words
    cdef Ints cuts, bounds, openings, endings
    cdef readonly int settled
    cdef int ending, line_start, width
    cdef bint wrapped
    @cython.locals(pieces=Batch, newline=int)
    cpdef Batch split(self, str text, bint by_line=*)
    @cython.locals(may_wrap=bint, may_go_on=bint)
    cdef void _end_line(self, Batch batch, int newline, bint by_line)
    @cython.locals(starts_line=bint, is_plain=bint)
    cdef void _add_chunk(self, Batch batch, int start, int end, Key key, bint by_line)
    cdef bint _ends_sentence(self, int opening, int so_far) noexcept
    cdef bint _is_wrap(self, Batch batch, int opening, int length) except -1
    cdef void _rejoin_full_stop(self, Batch batch)
    cdef int _look_up(self, str text, int start, int end, Key key) except -1
    cdef int _remember(self, Key key, Chunk chunk) except -1
    cdef void _clear(self)

cdef bint _is_small_letters(str text, int start, int end) noexcept
