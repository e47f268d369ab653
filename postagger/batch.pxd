cimport cython

from postagger.arrays cimport Ints

@cython.final
cdef class Batch:
    cdef readonly str text
    cdef readonly Ints starts, ends, bounds
    cdef public bint raw
    cdef public dict given
    cpdef int add_token(self, int start, int end) except -1
    cpdef int end_sentence(self) except -1
    cpdef void end_open_sentence(self)
    cpdef int sentence_count(self) noexcept
    cpdef int first(self, int sentence) noexcept
    cpdef int stop(self, int sentence) noexcept
    cpdef str word(self, int token)

cpdef Batch batch_of(list sentences)
