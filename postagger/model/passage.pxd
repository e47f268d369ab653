cimport cython

from postagger.core cimport hashing
from postagger.core.arrays cimport Ints
from postagger.core.batch cimport Batch
from postagger.core.hashing cimport Key
from postagger.model.tables cimport Table
from postagger.text cimport spelling

cdef int INSIDE, FIRST, CASELESS, GAP

@cython.final
cdef class Passage:
    cdef Table forms
    cdef dict tag_numbers, stand_ins, quotes
    cdef bint paired_quotes, sees_quote_sides, spots_lost_casing, plain_symbols, drops_format
    cdef Batch batch
    cdef Ints starts
    cdef readonly int size
    cdef int[::1] tokens, places
    cdef Key[::1] keys
    cpdef void begin(self, Batch batch)
    cpdef bint is_caseless(self, Batch batch, int first, int stop) noexcept
    @cython.locals(token=int, place=int)
    cpdef void add_sentence(self, int first, int stop, bint caseless)
    cpdef void add_gap(self)
    cpdef bint is_gap(self, int position) noexcept
    cpdef int given(self, int position) except -1
    cpdef str written(self, int position)
    @cython.locals(word=str)
    cpdef str spelt(self, int position)
    @cython.locals(word=str)
    cpdef str quote(self, int position)
    cdef void _vary_key(self, int position, Key variant) noexcept
    cdef inline void _resize(self, int size)
