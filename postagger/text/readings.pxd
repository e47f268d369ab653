cimport cython

from postagger.core cimport hashing
from postagger.core.hashing cimport Key
from postagger.text cimport spelling
from postagger.text cimport vocabulary
from postagger.text.vocabulary cimport Vocabulary

cdef int SHORTEST_STEM, LONGEST_AFFIX

@cython.final
cdef class Reading:
    cdef readonly tuple words
    cdef int seen, whole, host_length
    cdef bint is_regular
    cdef Key rule, host, edge_1, edge_2, edge_4

@cython.final
cdef class Readings:
    cdef Vocabulary known
    cdef dict forms, rules
    cdef bint has_prefixes
    @cython.locals(reading=Reading, seen=dict, length=int, stem=int)
    cpdef list of(self, str written)

@cython.locals(first=str, last=str)
cpdef tuple rule_of(str form, tuple words)
@cython.locals(length=int)
cpdef int shared_length(str one, str other) except -1
