cimport cython
from libc cimport math

from postagger.core.arrays cimport Doubles, Ints
from postagger.core.batch cimport Batch
from postagger.core.hashing cimport KeyIndex
from postagger.decoding.lattice cimport Stock
from postagger.model.lexicon cimport Lexicon
from postagger.model.lookahead cimport Lookahead
from postagger.model.passage cimport Passage
from postagger.text cimport spelling

cdef int CAPACITY, INSIDE, WORDS_AHEAD, BOUNDARY, NO_BONUS
cdef double FORCED, IMPOSSIBLE

@cython.final
cdef class Entries:
    cdef readonly Lexicon lexicon
    cdef Lookahead lookahead
    cdef Passage passage
    cdef dict allowed
    cdef bint shares_guesses, is_corrected, is_busy
    cdef readonly bint caseless
    cdef str quote
    cdef list words
    cdef int added
    cdef KeyIndex index, guesses
    cdef Ints missing, by_key, by_guess
    cdef readonly Stock stock
    cdef readonly Ints found, bounds, tags
    cdef readonly Doubles scores

    cpdef void clear(self)
    cpdef bint is_full(self) noexcept
    cpdef bint is_caseless(self, Batch batch, int first, int stop) noexcept
    cpdef void look_up(self, Batch batch, int first, int stop, bint caseless)
    cpdef void look_up_all(self, Batch batch, int first_sentence, int stop_sentence)
    cpdef bint add_missing(self) except -1
    cpdef int newest(self) noexcept
    cpdef bint is_contested(self, int position) noexcept
    cpdef void drop_candidates(self, double least) noexcept
    cdef void _find(self)
    cdef void _spell_ahead(self)
    cdef bint _add_entry(self, int position, str word) except -1
    @cython.locals(tag=int)
    cdef void _add_allowed(self, list allowed)
    cdef list _allowed(self, int position)
