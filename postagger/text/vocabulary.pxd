cimport cython

cimport postagger.core.hashing as hashing
from postagger.core.batch cimport Batch
from postagger.core.hashing cimport Key, KeyIndex
cimport postagger.text.spelling as spelling

cdef int LONGEST_WORD

@cython.final
cdef class Vocabulary:
    cdef readonly KeyIndex index
    cdef readonly const int[::1] counts
    cdef readonly const unsigned short[::1] tags
    cdef readonly long long tokens
    cpdef int count(self, Key key) noexcept
    cpdef int frequency(self, str word) noexcept
    cpdef bint knows(self, str word) except -1
    cpdef int word_class(self, Key key) noexcept

cpdef Key plain_key(Batch batch, int token) except? 0
@cython.locals(code=int)
cpdef Key small_key(Batch batch, int token) except? 0
cpdef str in_small_letters(str word)
cpdef int magnitude(int count) noexcept
cdef bint _is_ascii(Batch batch, int token) noexcept
