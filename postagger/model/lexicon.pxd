cimport cython

from postagger.core cimport hashing
from postagger.core.hashing cimport Key
from postagger.model.tables cimport Table
from postagger.text cimport spelling

cdef int INSIDE, FIRST, CASELESS, SUFFIX_LENGTH
cdef double SUFFIX_SMOOTHING, GUESS_COUNT, OTHER_CASINGS, OTHER_CASINGS_OF_A_NAME

cpdef Key longer_suffix(Key key, str folded, int length) noexcept

@cython.final
cdef class Lexicon:
    cdef readonly Table forms, folded, suffixes
    cdef int width
    cdef double guess_count
    cdef readonly double[::1] probabilities
    cdef double[::1] rare
    cdef readonly int[::1] suffix_rows
    @cython.locals(is_name=bint)
    cpdef double weigh(self, str word, str folded, int shape, int place) noexcept
    cpdef void weigh_suffix(self, str folded, int shape) noexcept
    cpdef int match_suffixes(self, str folded, int shape) noexcept
    cdef double _weigh_caseless(self, str folded, int row, int shape) noexcept
    cdef double _rare_words(self, int shape) noexcept
    cdef void _add_guess(self, str folded, int shape, double share) noexcept
    cdef inline void _add(self, Table table, int row, double weight) noexcept
    cdef void _weigh_rare_words(self) noexcept
