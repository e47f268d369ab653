cimport cython

cimport postagger.core.hashing as hashing
from postagger.core.arrays cimport Ints
from postagger.core.batch cimport Batch
from postagger.core.hashing cimport Key, KeyIndex
from postagger.text.chunks cimport ChunkCutter
from postagger.text.scripts cimport Scripts

cdef int CACHE_CHUNKS

@cython.final
cdef class TokenCutter:
    cdef ChunkCutter cutter
    cdef Scripts unspaced
    cdef KeyIndex split_words, abbreviations, index
    cdef Ints cuts, bounds
    @cython.locals(length=int, position=int, start=int, letters=int, character=Py_UCS4, key=Key)
    @cython.locals(all_letters=bint)
    cpdef Batch cut(self, str text)
    @cython.locals(mark=int, has_stop=bint)
    cdef inline bint _add_word(self, Batch batch, int start, int letters, int end, Key key) except -1
    cdef void _add_chunk(self, Batch batch, int start, int end, Key key)
    @cython.locals(plain=str, offsets=list, position=int, first=int, rest=int)
    cdef void _add_characters(self, Batch batch, int start, int end, Scripts unspaced)
    cdef void _add_span(self, Batch batch, int start, int end)
    cdef void _clear(self)

@cython.locals(is_stopped=bint)
cdef int _plain_marks_end(str text, int position) noexcept
cdef bint _is_space(Py_UCS4 character) noexcept
cdef bint _is_letter(Py_UCS4 character, bint in_any_script) noexcept
