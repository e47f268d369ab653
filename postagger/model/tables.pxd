cimport cython

cimport postagger.core.hashing as hashing
from postagger.core.arrays cimport Doubles, Ints
from postagger.core.hashing cimport Key, KeyIndex

cdef int QUEUE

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

@cython.final
cdef class Tally:
    cdef readonly KeyIndex rows
    cdef KeyIndex cells
    cdef Ints cell_rows, cell_tags, found, new
    cdef Doubles cell_counts
    cdef int queued
    cdef Key[::1] row_keys, cell_keys
    cdef int[::1] tags
    cdef double[::1] counts
    cpdef int add_later(self, Key key, int tag, double count) except -1
    cpdef int add(self, Key key, int tag, double count) except -1
    cpdef void add_row(self, Table table, int row, double weight)
    cpdef void add_table(self, Table table)
    @cython.locals(bounds="int[::1]", free="int[::1]", tags="unsigned short[::1]", counts="float[::1]")
    cpdef Table table(self)
    cdef void _settle(self)
