cimport cython

from postagger.core cimport hashing
from postagger.core.hashing cimport Key
from postagger.model.tables cimport Table
from postagger.text cimport spelling

cdef int INSIDE, CASELESS

cpdef Key longer_suffix(Key key, str folded, int length) noexcept

@cython.final
cdef class Lexicon:
    cdef readonly Table forms, folded, suffixes
    cdef int width, suffix_length, candidates
    cdef double suffix_smoothing, guess_count, other_casings, other_casings_of_a_name, pruning
    cdef readonly str word, folded_word
    cdef readonly int place, shape, folded_row, ranked
    cdef Key folded_key
    cdef readonly double sightings
    cdef readonly double[::1] probabilities
    cdef double[::1] rare
    cdef readonly int[::1] suffix_rows, ranking
    cpdef double weigh(self, str word, int place) except -1
    cpdef void weigh_suffix(self, str folded, int shape) noexcept
    cpdef int match_suffixes(self, str folded, int shape) noexcept
    @cython.locals(is_name=bint)
    cdef double _weigh_as_written(self) noexcept
    cdef double _weigh_caseless(self) noexcept
    cdef void _reset(self) noexcept
    cdef void _rank(self) noexcept
    cdef double _rare_words(self, int shape) noexcept
    cdef void _add_guess(self, str folded, int shape, double share) noexcept
    cdef inline void _add(self, Table table, int row, double weight) noexcept
    cdef void _weigh_rare_words(self) noexcept
