cimport cython

from postagger.core.arrays cimport Ints

cdef int CACHED_BYTES
cdef double BONUS_STEP

@cython.final
cdef class Stock:
    cdef readonly int size
    cdef readonly Ints bounds
    cdef readonly int[::1] tags, bonus_rows
    cdef readonly double[::1] scores
    cpdef void clear(self)
    cpdef int add(self, int tag, double score, int bonus_row) except -1
    cpdef int end_column(self) except -1
    @cython.locals(kept=int, node=int)
    cpdef void prune_last(self, double least) noexcept
    cdef void _grow(self)

@cython.final
cdef class Lattice:
    cdef readonly int width, length, size
    cdef int columns, bonuses_used, touched
    cdef readonly double[::1] transitions, scores, best, alpha, beta, terms
    cdef signed char[::1] bonuses
    cdef int[::1] jumps
    cdef readonly int[::1] bounds, tags, bonus_rows, backpointers, path
    cpdef void begin(self, int length)
    cpdef int add(self, int tag, double score, int bonus_row) except -1
    cpdef void end_column(self) noexcept
    cpdef void finish(self)
    @cython.locals(position=Py_ssize_t, size=int, column=Py_ssize_t, source=Py_ssize_t)
    cpdef void assemble(self, Stock stock, Ints columns)
    @cython.locals(column=Py_ssize_t, node=Py_ssize_t, first=Py_ssize_t, last=Py_ssize_t)
    @cython.locals(previous=Py_ssize_t, best_previous=Py_ssize_t, best_score=double)
    @cython.locals(boundary=int)
    cdef inline double _choose_edges(self, bint with_bonuses) noexcept
    cpdef double choose_edges(self) noexcept
    @cython.locals(previous_tag=Py_ssize_t, tag=Py_ssize_t)
    cdef inline double _edge(self, Py_ssize_t previous, Py_ssize_t node, bint with_bonuses) noexcept
    cpdef double edge(self, Py_ssize_t previous, Py_ssize_t node) noexcept
    cpdef int add_bonus_row(self, double leaving, double entering) except -1
    cpdef void set_bonus(self, int row, int tag, bint entering, double bonus) noexcept
    cpdef void clear_bonuses(self) noexcept
    @cython.locals(touched=int)
    cdef void _touch_bonuses(self) noexcept
    cdef void _reserve_nodes(self, int capacity)

@cython.locals(raised=int)
cdef int _steps(double bonus) noexcept
