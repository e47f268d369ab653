cimport cython

from postagger.core.arrays cimport Doubles, Ints
from postagger.core.hashing cimport KeyIndex
from postagger.model.lexicon cimport Lexicon

@cython.final
cdef class Kinds:
    cdef Lexicon lexicon
    cdef KeyIndex index
    cdef Ints bounds, tags
    cdef Doubles probabilities, logs
    cdef int weigh(self) except -1
    cdef void _remember(self)
    cdef void _recall(self, int kind) noexcept
