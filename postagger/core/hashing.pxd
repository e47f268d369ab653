cimport cython

from postagger.core.arrays cimport Ints

ctypedef unsigned long long Key

cdef Key SEED, MULTIPLIER
cdef int AT_ONCE, STRETCH
cdef signed char[::1] IS_SPACE

@cython.locals(all_bits=Key)
cpdef Key combine(Key key, Key value) noexcept
cpdef Key number_key(Key number) noexcept
cpdef Key span_key(str text, int start, int end) noexcept
cpdef Key word_key(str word) noexcept
@cython.locals(code=Key)
cpdef void affix_keys(str word, int longest, Key[::1] prefixes, Key[::1] suffixes) noexcept

@cython.final
cdef class Runs:
    cdef int[::1] ends
    cdef Key[::1] keys
    cdef Key key, kept_bits
    @cython.locals(key=Key, kept_bits=Key, is_space=Key, count=Py_ssize_t, code=int)
    @cython.locals(position=Py_ssize_t, character=Py_UCS4)
    cpdef int read(self, str text, Py_ssize_t start) except -1

@cython.final
cdef class KeyIndex:
    cdef readonly int size
    cdef readonly Key[::1] keys
    cdef int[::1] slots
    cdef int mask, touched
    cpdef int find(self, Key key) noexcept
    cpdef void find_all(self, Key[::1] keys, int count, Ints numbers)
    cpdef void add_all(self, Key[::1] keys, int count, Ints numbers, Ints new)
    cpdef int add(self, Key key) except -1
    @cython.locals(touched=int)
    cdef void _touch(self, Key[::1] keys, int count) noexcept
    cdef inline Key _slot_of(self, Key key) noexcept
    cdef inline int _mark(self, Key key) noexcept
    cdef void _reserve(self, long long capacity)

@cython.locals(first=Py_ssize_t, some="unsigned long long[::1]")
cpdef KeyIndex index_of(Key[::1] keys)
