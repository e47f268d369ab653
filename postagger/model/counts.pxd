cimport cython

cimport postagger.core.hashing as hashing
from postagger.core.arrays cimport Doubles, Ints
from postagger.core.hashing cimport KeyIndex
from postagger.model.tables cimport Table
from postagger.model.tally cimport Tally
from postagger.model.vocabulary cimport Vocabulary
cimport postagger.text.spelling as spelling

@cython.final
cdef class Counts:
    cdef bint contexts, keeps_tokens, drops_format
    cdef readonly Vocabulary vocabulary
    cdef readonly list tags, words
    cdef readonly dict tag_numbers
    cdef KeyIndex pairs
    cdef Table earlier_forms
    cdef Tally bigrams, following, preceding
    cdef Ints pair_words, pair_tags, following_rows, preceding_rows, kept, sentence_bounds
    cdef Ints pair_openings
    cdef Doubles pair_counts
    cdef readonly Ints weights
    cdef readonly long long sentences, tokens
    @cython.locals(previous=int, pair=int, weight=int)
    cpdef void add_sentence(self, sentence, int times=*)
    cpdef int add_word(self, str form, int tag, double count) except -1
    cpdef int add_step(self, int previous, int pair, double count) except -1
    @cython.locals(pair=int)
    cpdef list sentence_words(self, int sentence)
    @cython.locals(pair=int)
    cpdef list sentence_tags(self, int sentence)
    cpdef dict first_words(self)
    @cython.locals(forms=Tally)
    cdef dict _lexicon(self, settings)
    cdef void _add_pair(self, int word, int tag)
    @cython.locals(sentence=int)
    cdef void _recount(self, list sentences, int times)
    @cython.locals(token=int)
    cdef list _sentence_pairs(self, int sentence)
    @cython.locals(plain=str)
    cdef str _checked(self, form)
    cdef int _tag_number(self, name) except -1
    cdef inline int _context_row(self, Tally tally, Ints rows, int pair) except -1

cdef bint _is_pair(value) except -1
