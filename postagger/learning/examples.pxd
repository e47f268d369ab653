cimport cython

from postagger.core.arrays cimport Doubles, Ints

@cython.final
cdef class Examples:
    cdef readonly Ints slots, slot_bounds, inputs, input_bounds, cues
    cdef readonly Ints sentence_bounds, answers, bounds, tags
    cdef Doubles scores
    cpdef void clear(self)
    cpdef int add_feature(self, int slot) except -1
    cpdef int add_input(self, int row) except -1
    cpdef int add_cues(self, int gate, int value) except -1
    cpdef int add_candidate(self, int tag, double score) except -1
    @cython.locals(listed=bint)
    cpdef int end_token(self, int answer) except -1
    cpdef int end_sentence(self) except -1
