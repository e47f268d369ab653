cimport cython
from libc cimport math

cdef double BONUS_STEP

@cython.final
cdef class Lattice:
    cdef readonly int width, length, size
    cdef int columns, bonuses_used
    cdef readonly double[::1] transitions, scores, best, alpha, beta, terms
    cdef signed char[::1] bonuses
    cdef readonly int[::1] bounds, tags, bonus_rows, backpointers, path
    cpdef void begin(self, int length)
    cpdef int add(self, int tag, double score, int bonus_row) except -1
    cpdef void end_column(self) noexcept
    cpdef void finish(self)
    cpdef double edge(self, int previous, int node) noexcept
    cpdef int add_bonus_row(self) except -1
    cpdef void set_bonuses(self, int row, bint entering, int first, int stop, double bonus) noexcept
    cpdef void clear_bonuses(self) noexcept
    cdef void _reserve_nodes(self, int capacity)
