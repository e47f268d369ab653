cimport cython

from postagger.core.arrays cimport Doubles, Ints

@cython.final
cdef class Column:
    cdef readonly list names
    cdef readonly Ints values
    cpdef str value(self, int token)
    cpdef list listed(self)

@cython.final
cdef class Confidence:
    cdef list names
    cdef readonly bint has_alternatives
    cdef readonly Doubles probabilities
    cdef Ints bounds, other_tags
    cdef Doubles other_probabilities
    cpdef void add_alternative(self, int tag, double probability)
    cpdef void end_token(self, double probability)
    cpdef list alternatives(self, int token)
