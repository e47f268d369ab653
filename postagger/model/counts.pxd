cimport cython

from postagger.core cimport hashing
from postagger.core.arrays cimport Ints
from postagger.core.hashing cimport Key, KeyIndex
from postagger.model cimport lexicon
from postagger.model.tables cimport Table, Tally
from postagger.text cimport spelling

cdef double RARE

@cython.final
cdef class Counts:
    cdef bint contexts
    cdef readonly list tags, words
    cdef readonly dict tag_numbers, first_words
    cdef dict word_numbers
    cdef KeyIndex form_keys
    cdef Key[::1] folded_keys
    cdef Tally forms, bigrams, following, preceding
    cdef readonly long long sentences, tokens
    @cython.locals(previous_word=int, previous_tag=int, tag=int)
    cpdef void add_sentence(self, sentence)
    cpdef int add_word(self, int word, int tag, double count) except -1
    cpdef int add_step(
        self, int previous_word, int previous_tag, int word, int tag, double count
    ) except -1
    @cython.locals(row=int)
    cpdef int word_number(self, form) except -1
    cdef inline Key _context(self, int word, int tag) noexcept

@cython.locals(keys="unsigned long long[::1]", rows="int[::1]")
cdef Table _count_suffixes(list words, Table forms)
