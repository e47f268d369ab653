cimport cython

from postagger.core.arrays cimport Ints

cdef int MOST_ROWS, SAMPLE_TOKENS

@cython.final
cdef class Evidence:
    cdef readonly list rows, sample
    cdef readonly Ints counts, sure_counts
    cdef dict numbers, strings
    cdef readonly long long sample_tokens
    cdef double highest_draw, heaviest
    cdef object chance
    @cython.locals(number=int, numbers=list, draw=double)
    cpdef void add(self, rows, double weight)
    @cython.locals(tokens=Ints, number=int)
    cpdef Ints sampled_tokens(self, Ints values)
    cdef int _add_row(self, tuple row) except -1
