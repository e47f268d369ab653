cimport cython
from libc cimport math

cimport postagger.core.hashing as hashing
from postagger.core.arrays cimport Doubles
from postagger.core.hashing cimport Key
from postagger.model.tables cimport Table
cimport postagger.text.spelling as spelling

cdef int INSIDE, CASELESS, ANY_SHAPE

cpdef Key longer_suffix(Key key, str folded, int length) noexcept

@cython.final
cdef class Lexicon:
    cdef readonly Table forms, folded, suffixes
    cdef int width, suffix_length, candidates, varied
    cdef double suffix_smoothing, guess_count, other_casings, other_casings_of_a_name, pruning
    cdef readonly str word, folded_word
    cdef readonly int place, shape, folded_row, ranked
    cdef Key folded_key
    cdef readonly double sightings
    cdef readonly double[::1] probabilities, logs
    cdef Doubles guesses
    cdef int[::1] guess_starts
    cdef readonly int[::1] suffix_rows, ranking
    cpdef double weigh(self, str word, int place) except -1
    cpdef void read(self, str word, int place)
    @cython.locals(is_caseless=bint)
    cpdef double weigh_read(self) except -1
    cpdef Key guess_key(self) noexcept
    cpdef void weigh_suffix(self, str folded, int shape)
    cpdef int match_suffixes(self, str folded, int shape) noexcept
    cpdef bint may_be_name(self) noexcept
    @cython.locals(is_name=bint, key=Key)
    cdef double _weigh_as_written(self) except -1
    cdef double _weigh_caseless(self) except -1
    cdef inline int _recased(self, int casing) noexcept
    cdef Key _with_suffix(self, Key key, int shape) noexcept
    cdef void _reset(self) noexcept
    cdef void _rank(self) noexcept
    cdef double _rare_words(self, int shape) noexcept
    @cython.locals(start=Py_ssize_t, length=int)
    cdef void _add_guess(self, str folded, int shape, double share)
    cdef int _kept_guess(self, int length) except -1
    cdef inline double _spare(self, int row) noexcept
    cdef inline void _add(self, Table table, int row, double weight) noexcept
    cdef void _weigh_rare_words(self)
