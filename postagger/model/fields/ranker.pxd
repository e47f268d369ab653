cimport cython
from libc cimport math

from postagger.core cimport hashing
from postagger.core.arrays cimport Ints
from postagger.core.hashing cimport Key

cdef int MOST_CANDIDATES
cdef double WEIGHT_STEP, NEGLIGIBLE

@cython.final
cdef class Ranker:
    cdef readonly short[::1] weights
    cdef float[::1] squares
    cdef readonly double[::1] scores
    cdef readonly int size
    cdef int mask
    cdef bint is_learning
    cdef double dropout
    cdef Key draws
    cdef Ints slots, used, used_members
    cpdef void begin(self) noexcept
    cpdef int add_candidate(self, double score) noexcept
    cpdef bint is_full(self) noexcept
    cpdef void share(self, Key key)
    @cython.locals(steps=int)
    cpdef void weigh_shared(self, int offset, int members)
    cpdef void weigh(self, Key key, int members)
    cpdef int best(self) noexcept
    @cython.locals(step=double, weight=double)
    cpdef void learn(self, int answer, double rate) noexcept
    cdef void _make_gradients(self, int answer) noexcept
    cdef inline double _total(self, int members) noexcept
    cdef inline int _use(self, int slot, int members) except? -99999
    cdef inline void _credit(self, int steps, int members) noexcept
    cdef inline bint _drops(self) noexcept

cpdef Key feature(Key kind, Key first, Key second, Key third) noexcept
