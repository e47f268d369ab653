cimport cython

cimport postagger.core.hashing as hashing
from postagger.core.arrays cimport Ints
from postagger.core.hashing cimport Key, KeyIndex
from postagger.model.tables cimport Tally
from postagger.model.vocabulary cimport Vocabulary
cimport postagger.text.spelling as spelling

@cython.final
cdef class Counts:
    cdef bint contexts, keeps_tokens, drops_format
    cdef readonly Vocabulary vocabulary
    cdef readonly list tags, words
    cdef readonly dict tag_numbers, first_words
    cdef KeyIndex pairs
    cdef Tally forms, bigrams, following, preceding
    cdef Ints pair_cells, cells, sentence_bounds
    cdef readonly Ints weights
    cdef readonly long long sentences, tokens
    @cython.locals(first_word=int, previous_word=int, previous_tag=int, tag=int, weight=int)
    cpdef void add_sentence(self, sentence, int times=*)
    cpdef int add_word(self, str form, int tag, double count) except -1
    cpdef int add_step(
        self, int previous_word, int previous_tag, int word, int tag, double count
    ) except -1
    @cython.locals(cell=int)
    cpdef list sentence_words(self, int sentence)
    @cython.locals(cell=int)
    cpdef list sentence_tags(self, int sentence)
    @cython.locals(sentence=int)
    cdef void _recount(self, list sentences, int times)
    @cython.locals(token=int)
    cdef list _sentence_cells(self, int sentence)
    @cython.locals(plain=str)
    cdef str _checked(self, form)
    cdef int _tag_number(self, name) except -1
    cdef inline Key _context(self, int word, int tag) noexcept

cdef bint _is_pair(value) except -1
