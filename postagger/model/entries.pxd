cimport cython
from libc cimport math

from postagger.core.arrays cimport Ints
from postagger.core.batch cimport Batch
from postagger.core.hashing cimport KeyIndex
from postagger.decoding.lattice cimport Stock
from postagger.model.kinds cimport Kinds
from postagger.model.lexicon cimport Lexicon
from postagger.model.lookahead cimport Lookahead
from postagger.model.passage cimport Passage
cimport postagger.text.spelling as spelling

cdef int CAPACITY, INSIDE, WORDS_AHEAD, BOUNDARY, NO_BONUS
cdef double FORCED, IMPOSSIBLE

@cython.final
cdef class Entries:
    cdef readonly Lexicon lexicon
    cdef Kinds kinds
    cdef Lookahead lookahead
    cdef Passage passage
    cdef dict allowed
    cdef bint shares_guesses, is_corrected, is_busy
    cdef str quote
    cdef list words
    cdef int added
    cdef KeyIndex index
    cdef Ints missing, by_key, by_kind
    cdef readonly Stock stock
    cdef readonly Ints found

    cpdef void clear(self)
    cpdef bint needs_clearing(self) noexcept
    cpdef void look_up(self, Batch batch, int first_sentence, int stop_sentence, caseless)
    cpdef bint add_missing(self) except -1
    cpdef int newest(self) noexcept
    cdef void _spell_ahead(self)
    @cython.locals(kind=int)
    cdef bint _add_entry(self, int position, str word) except -1
    @cython.locals(tag=int)
    cdef void _add_allowed(self, list allowed)
    cdef list _allowed(self, int position)
