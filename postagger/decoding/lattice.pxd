cimport cython

@cython.final
cdef class Lattice:
    cdef readonly int width, length, size
    cdef int columns, bonuses_used
    cdef readonly double[::1] transitions, scores, best, alpha, beta, terms
    cdef readonly float[::1] bonuses
    cdef readonly int[::1] bounds, tags, leaving, entering, backpointers, path
    cpdef void begin(self, int length)
    cpdef int add(self, int tag, double score, int leaving, int entering) except -1
    cpdef void end_column(self) noexcept
    cpdef void finish(self)
    cpdef double edge(self, int previous, int node) noexcept
    cpdef int add_bonus_row(self, double bonus) except -1
    cpdef void clear_bonuses(self) noexcept
    cdef void _reserve_nodes(self, int capacity)
