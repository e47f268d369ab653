cimport cython

cimport postagger.core.hashing as hashing
from postagger.core.arrays cimport Ints
from postagger.core.hashing cimport Key, Runs
from postagger.core.columns cimport Column, Confidence

@cython.final
cdef class Batch:
    cdef readonly str text
    cdef public int size
    cdef readonly int[::1] starts, ends
    cdef Key[::1] keys
    cdef readonly Ints bounds
    cdef public bint raw
    cdef public dict given, multiwords, respelt
    cdef readonly dict columns
    cdef readonly Column tags
    cdef public Confidence confidence
    cdef public list sequences
    cpdef int add_respelt(self, int start, int end, str word) except -1
    cpdef void set_tags(self, Column tags)
    @cython.locals(token=int, words=list, pairs=list, word=str)
    cpdef list pairs(self, list sentences)
    cpdef int add_token(self, int start, int end) except -1
    cpdef int add_hashed(self, int start, int end, Key key) except -1
    cpdef int end_sentence(self) except -1
    cpdef void end_open_sentence(self)
    cpdef int sentence_count(self) noexcept
    cpdef int first(self, int sentence) noexcept
    cpdef int stop(self, int sentence) noexcept
    cpdef str word(self, int token)
    cdef void _grow(self)

@cython.locals(runs=Runs, start=int, end=int, position=int)
cpdef Batch split_at_spaces(str text)
cdef void _add_visible(Batch batch, int start, int end)
cdef bint _is_invisible(Py_UCS4 character) noexcept
@cython.locals(words=list, word=str)
cpdef Batch batch_of(list sentences, Batch spare=*)
@cython.locals(words=list)
cdef list _flat(list sentences)
