cimport cython

cimport postagger.core.hashing as hashing
from postagger.core.arrays cimport Ints
from postagger.core.batch cimport Batch
from postagger.core.hashing cimport Key
from postagger.model.tables cimport Table
cimport postagger.text.spelling as spelling

cdef int INSIDE, FIRST, CASELESS

@cython.final
cdef class Passage:
    cdef Table forms
    cdef dict tag_numbers, stand_ins, quotes
    cdef bint paired_quotes, sees_quote_sides, spots_lost_casing, plain_symbols, drops_format
    cdef Batch batch
    cdef Ints starts, firsts, stops
    cdef bint caseless
    cdef readonly int size
    cdef int[::1] tokens, places
    cdef Key[::1] keys
    cpdef void read(self, Batch batch, int first_sentence, int stop_sentence, caseless)
    cpdef int given(self, int position) except -1
    cpdef str written(self, int position)
    @cython.locals(word=str)
    cpdef str spelt(self, int position)
    @cython.locals(word=str)
    cpdef str quote(self, int position)
    cdef bint _is_caseless(self, int first, int stop) noexcept
    @cython.locals(token=Py_ssize_t, shift=Py_ssize_t, place=int)
    cdef void _add_sentence(self, int first, int stop)
    cdef void _vary_key(self, int position, Key variant) noexcept
    cdef inline void _resize(self, int size)
