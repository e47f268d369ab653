cimport cython

cimport postagger.core.hashing as hashing
from postagger.core.arrays cimport Ints
from postagger.core.hashing cimport Key, KeyIndex

@cython.final
cdef class Table:
    cdef readonly int[::1] bounds
    cdef readonly unsigned short[::1] tags
    cdef readonly float[::1] counts
    cdef readonly KeyIndex index
    cdef double touched
    cpdef bint is_sound(self, int first_tag, int width) noexcept
    cpdef int find(self, Key key) noexcept
    cpdef void fetch(self, Key[::1] keys, int count, Ints rows)
    cpdef double total(self, int row) noexcept
    cpdef double frequency(self, str word) noexcept
    cpdef int variety(self, int row) noexcept
    cpdef int cell_of(self, int row, int tag) noexcept
    cpdef int commonest(self, int row) noexcept
    @cython.locals(cell=int)
    cpdef dict row_counts(self, int row)
