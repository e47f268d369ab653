cimport cython

cimport postagger.core.hashing as hashing
from postagger.core.arrays cimport Ints
from postagger.core.hashing cimport Key
cimport postagger.model.lexicon as lexicon
from postagger.model.tables cimport Table
cimport postagger.text.spelling as spelling

cdef int MOST_EACH, FEWEST_ROWS

@cython.final
cdef class Lookahead:
    cdef Table forms, folded, suffixes, following, preceding
    cdef int suffix_length
    cdef Key[::1] keys
    cdef Ints rows
    cpdef void fetch(self, list words)
    cdef void _fetch_words(self, Table table, list words)
    @cython.locals(count=int)
    cdef int _list_contexts(self) noexcept
    @cython.locals(count=int, length=int, word=str)
    cdef int _list_suffixes(self, list words, list folded) except -1
