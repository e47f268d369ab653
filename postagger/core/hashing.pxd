cimport cython

ctypedef unsigned long long Key

cdef Key SEED, MULTIPLIER, ALL_BITS

cpdef Key combine(Key key, Key value) noexcept
cpdef Key number_key(Key number) noexcept
cpdef Key span_key(str text, int start, int end) noexcept
cpdef Key word_key(str word) noexcept

@cython.final
cdef class KeyIndex:
    cdef readonly int size
    cdef readonly Key[::1] keys
    cdef int[::1] slots
    cdef int mask
    cpdef int find(self, Key key) noexcept
    cpdef int add(self, Key key) except -1
    cdef inline Key _slot_of(self, Key key) noexcept
    cdef inline int _mark(self, Key key) noexcept
    cdef void _reserve(self, long long capacity)

cpdef KeyIndex index_of(Key[::1] keys)
