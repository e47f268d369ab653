cimport cython
from libc cimport math

cimport postagger.core.hashing as hashing
from postagger.core.hashing cimport Key

cdef int MOST_CANDIDATES, MOST_SHARED, MOST_USES
cdef double WEIGHT_STEP, UNRIVALLED, NEGLIGIBLE

@cython.final
cdef class Ranker:
    cdef readonly short[::1] weights
    cdef float[::1] squares
    cdef readonly double[::1] scores, gradients
    cdef int[::1] slots, uses, use_members
    cdef readonly int size
    cdef int mask, shared, use_count
    cdef readonly bint is_learning
    cdef Key draws, dropout
    cpdef void begin(self) noexcept
    cpdef void go_on(self) noexcept
    cpdef int add_candidate(self, double score) noexcept
    cpdef bint is_full(self) noexcept
    cpdef void share(self, Key key) noexcept
    @cython.locals(steps=int)
    cpdef void weigh_shared(self, int offset, int members) noexcept
    @cython.locals(slot=int)
    cpdef void weigh(self, Key key, int members) noexcept
    cpdef int best(self) noexcept
    @cython.locals(lead=double)
    cpdef double lead(self) noexcept
    cpdef void learn(self, int answer, double rate) noexcept
    cdef void _make_gradients(self, int answer) noexcept
    cdef inline double _total(self, int members) noexcept
    @cython.locals(weight=double, raised=int)
    cdef inline void _step(self, int slot, double gradient, double rate) noexcept
    cdef inline void _credit(self, int steps, int members, int use) noexcept
    cdef inline bint _drops(self) noexcept

cpdef Key feature(Key kind, Key first, Key second, Key third) noexcept
@cython.locals(all_bits=Key)
cdef Key _mixed(Key key, Key value) noexcept
