cimport cython

from postagger.core.arrays cimport Ints
from postagger.core.batch cimport Batch
from postagger.learning.examples cimport Examples
from postagger.model.crf.features cimport Features
from postagger.model.entries cimport Entries

@cython.final
cdef class Describer:
    cdef Entries entries
    cdef Features features
    cdef double lexicon_weight
    cdef Ints word_slots
    cpdef int add(self, Examples examples, Batch batch, list answers, bint recased) except -1
    cdef void _add_features(self, Examples examples, int entry, int token)
