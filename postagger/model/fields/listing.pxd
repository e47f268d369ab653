cimport cython

from postagger.core.hashing cimport Key

cdef int LABEL_BITS, MOST_LABEL, MOST_COUNT

@cython.final
cdef class Listing:
    cdef const Key[::1] cells
    cdef int[::1] bounds
    cdef Key buckets
    cdef readonly int stop
    cpdef int find(self, Key key) noexcept
    cpdef int label(self, int cell) noexcept
    cpdef int count(self, int cell) noexcept
    cdef inline int _bucket(self, Key key) noexcept

@cython.final
cdef class Draft:
    cdef dict rows
    @cython.locals(row=dict)
    cpdef void add(self, Key key, int label, double count)
    cpdef dict row(self, Key key)
    cpdef void remove(self, Key key)
    cpdef void inherit(self, Listing earlier, double most=*)
    @cython.locals(cell=int)
    cdef bint _adds_to(self, Listing earlier, Key key) except -1
    @cython.locals(half=Key, row=dict, label=Key, count=double, best=double, rounded=Key)
    cpdef object cells(self, double share=*, double least=*)
