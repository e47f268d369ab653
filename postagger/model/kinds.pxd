cimport cython

from postagger.core.arrays cimport Doubles, Ints
from postagger.core.hashing cimport KeyIndex
from postagger.model.lexicon cimport Lexicon

@cython.final
cdef class Kinds:
    cdef Lexicon lexicon
    cdef KeyIndex index
    cdef Ints bounds
    cdef Doubles records
    cdef int find(self) except -1
    cdef void weigh(self, int kind)
    cdef void _remember(self)
    @cython.locals(tag=int)
    cdef void _recall(self, int kind) noexcept
