cimport cython

cimport postagger.core.hashing as hashing
from postagger.core.arrays cimport Ints
from postagger.core.batch cimport Batch
from postagger.core.hashing cimport Key
from postagger.text.scripts cimport Scripts
from postagger.text.vocabulary cimport Vocabulary

cdef int EDGE, CHARACTER, SYLLABLE, NUMERAL, NUMBER, FOREIGN, MARK, WHOLE
cdef int MARGIN, LONGEST_MATCH, FIRST_IDEOGRAPH, NEIGHBOURS

@cython.final
cdef class CharacterFeatures:
    cdef Scripts scripts
    cdef Vocabulary words
    cdef Key mask
    cdef bytearray cuts
    cdef Ints slots
    cdef Batch batch
    cdef int first, length
    cdef Key[::1] keys
    cdef int[::1] kinds, alone, beginning, ending, covering
    @cython.locals(has_script=bint, index=int, token=int, kind=int)
    cpdef bint read(self, Batch batch, int first, int stop) except -1
    cpdef bint may_join(self, int unit) noexcept
    @cython.locals(here=int, kinds=int, lengths=int)
    cpdef Ints describe(self, int unit)
    cdef inline void _note(self, Key first, Key second) noexcept
    @cython.locals(initial=Py_UCS4)
    cdef int _kind(self, int token) except -1
    @cython.locals(character=Py_UCS4, position=int)
    cdef bint _has_more_letters(self, int token) noexcept
    @cython.locals(token=int, here=int, length=int, last=int, inside=int)
    cdef void _match_words(self, int unit)
    cdef int _class_of(self, Key key, int token, int last) except -1
    cdef void _reserve(self, int size)
