cimport cython

cimport postagger.core.hashing as hashing
from postagger.core.arrays cimport Ints
from postagger.core.hashing cimport Key, KeyIndex
cimport postagger.model.lexicon as lexicon
from postagger.model.tables cimport Table
from postagger.model.tally cimport Tally
cimport postagger.text.spelling as spelling

cdef double RARE

@cython.final
cdef class Vocabulary:
    cdef KeyIndex index
    cdef readonly list words
    cdef list folded
    cdef Key[::1] folded_keys
    cdef Ints shapes
    cpdef int add(self, str word) except -1
    @cython.locals(folded=Tally)
    cpdef dict tables(self, Table forms, int suffix_length)
    @cython.locals(keys="unsigned long long[::1]", sharers="int[::1]")
    @cython.locals(suffixes=Tally, words=Ints, rows=Ints, new=Ints, word=int, kept=int)
    cdef Table _count_suffixes(self, Table forms, int longest)
