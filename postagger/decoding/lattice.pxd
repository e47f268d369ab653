cimport cython

from postagger.core.arrays cimport Doubles, Ints

cdef int CACHED_BYTES
cdef double BONUS_STEP

@cython.final
cdef class Stock:
    cdef readonly Ints bounds, tags, bonus_rows
    cdef readonly Doubles scores
    cpdef int add(self, int tag, double score, int bonus_row) except -1
    cpdef int end_column(self) except -1
    @cython.locals(kept=int, node=int)
    cpdef void prune_last(self, double least) noexcept

@cython.final
cdef class Lattice:
    cdef readonly int width, length, size
    cdef int columns, bonuses_used, touched
    cdef readonly double[::1] transitions, scores, best, alpha, beta, terms
    cdef signed char[::1] bonuses
    cdef readonly int[::1] bounds, tags, bonus_rows, backpointers, path
    cpdef void begin(self, int length)
    cpdef int add(self, int tag, double score, int bonus_row) except -1
    cpdef void end_column(self) noexcept
    cpdef void finish(self)
    @cython.locals(position=int, size=int, touched=int)
    cpdef void assemble(self, Stock stock, Ints columns)
    cpdef void choose_edges(self, int column) noexcept
    cpdef double edge(self, int previous, int node) noexcept
    cpdef int add_bonus_row(self, double leaving, double entering) except -1
    cpdef void set_bonus(self, int row, int tag, bint entering, double bonus) noexcept
    cpdef void clear_bonuses(self) noexcept
    @cython.locals(touched=int)
    cdef void _touch_bonuses(self) noexcept
    cdef void _reserve_nodes(self, int capacity)

@cython.locals(raised=int)
cdef int _steps(double bonus) noexcept
