cimport cython
from libc cimport math

from postagger.core cimport hashing
from postagger.core.arrays cimport Doubles, Ints
from postagger.core.batch cimport Batch
from postagger.decoding.lattice cimport Lattice
from postagger.core.hashing cimport Key, KeyIndex
from postagger.model cimport lexicon
from postagger.model.lexicon cimport Lexicon
from postagger.text cimport spelling

cdef int CACHE_ENTRIES, CACHE_BONUSES, CANDIDATES
cdef double PRUNING, FORCED, IMPOSSIBLE

cdef class Scorer:
    cdef readonly int width
    cdef readonly Lexicon lexicon
    cdef readonly Lattice lattice
    cdef dict tag_numbers, allowed, stand_ins, quotes
    cdef bint paired_quotes, spots_caseless, constrained
    cdef double pruning, sightings
    cdef int most_candidates, first
    cdef readonly int[::1] ranking
    cdef KeyIndex index
    cdef Key[::1] keys
    cdef readonly Ints entries, bounds, tags
    cdef readonly Doubles scores

    cpdef void fill(self, Batch batch, int first, int stop)
    cpdef void build_lattice(self)
    cdef void describe(self, str word, str folded, int shape, int place, int likely)
    cdef void complete(self, int entry, str folded, int place)
    cdef void clear(self)
    cpdef void look_up(self, Batch batch, int first, int stop, bint caseless)
    cpdef int choose_candidates(self) noexcept
    @cython.locals(variant=Key)
    cdef void _make_keys(self, Batch batch, int first, int stop, bint caseless)
    @cython.final
    cdef inline int _given(self, Batch batch, int token) except -1
    @cython.locals(tag=int, count=int)
    cdef int _add_entry(self, Key key, Batch batch, int token, int place) except -1
    cdef str _spell(self, Batch batch, int token)
    cdef list _allowed(self, Batch batch, int token, str folded, int place)
    @cython.final
    cdef inline int _rank(self, int tag, int count) noexcept

cdef int _place(Batch batch, int token, int first, bint caseless) noexcept
