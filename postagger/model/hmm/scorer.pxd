cimport cython
from libc cimport math

cimport postagger.core.hashing as hashing
from postagger.core.hashing cimport Key
from postagger.decoding.lattice cimport Lattice
from postagger.model.entries cimport Entries
from postagger.model.scorer cimport Scorer
from postagger.model.tables cimport Table

cdef int NO_BONUS, FIRST, CACHED_BONUSES
cdef double IMPOSSIBLE

cdef class HmmScorer(Scorer):
    cdef int width
    cdef double[::1] priors, chances, rarities
    cdef bint has_contexts
    cdef double context_smoothing
    cdef Table following, preceding
    cdef int[::1] bonus_rows
    cdef void clear(self)
    cdef bint needs_clearing(self) noexcept
    cdef void score_newest(self)
    @cython.final
    cdef int _make_bonuses(self, Key word, int tag) except -1
    @cython.final
    cdef double _unseen(self, Table table, int row) noexcept
    @cython.final
    cdef void _set_seen(
        self, int bonuses, Table table, int row, int tag, double unseen, bint entering
    ) noexcept
    @cython.final
    cdef double _rarity(self, int previous, int tag) noexcept
