cimport cython
from libc cimport math

from postagger.core cimport hashing
from postagger.core.arrays cimport Doubles, Ints
from postagger.core.batch cimport Batch
from postagger.core.hashing cimport Key, KeyIndex
from postagger.model.lexicon cimport Lexicon
from postagger.text cimport spelling

cdef int CAPACITY, INSIDE, FIRST, CASELESS
cdef double FORCED, IMPOSSIBLE

@cython.final
cdef class Entries:
    cdef readonly Lexicon lexicon
    cdef dict tag_numbers, allowed, stand_ins, quotes
    cdef bint paired_quotes, sees_quote_sides, spots_lost_casing, plain_symbols, is_corrected
    cdef readonly bint caseless
    cdef Batch batch
    cdef str quote
    cdef int first, added
    cdef KeyIndex index
    cdef Key[::1] keys
    cdef Ints missing
    cdef readonly Ints found, bounds, tags
    cdef readonly Doubles scores

    cpdef void clear(self)
    cpdef bint is_full(self) noexcept
    cpdef bint is_caseless(self, Batch batch, int first, int stop) noexcept
    cpdef void look_up(self, Batch batch, int first, int stop, bint caseless)
    cpdef bint add_missing(self) except -1
    cpdef int newest(self) noexcept
    cpdef bint is_contested(self, int position) noexcept
    cpdef void drop_candidates(self, double least) noexcept
    @cython.locals(variant=Key)
    cdef void _make_keys(self, Batch batch, int first, int stop)
    @cython.locals(follows_opener=bint)
    cdef inline int _place(self, int token) noexcept
    cdef inline int _given(self, int token) except -1
    cdef void _add_candidates(self, int token)
    @cython.locals(tag=int)
    cdef void _add_allowed(self, list allowed)
    cdef inline int _add_candidate(self, int tag, double score) except -1
    cdef str _quote(self, int token, str written)
    cdef str _written(self, int token)
    cdef str _as_in_corpus(self, str word, int token)
    cdef list _allowed(self, int token, str written)
