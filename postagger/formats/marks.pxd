cimport cython

@cython.final
cdef class Mark:
    cdef public str line, padding
    cdef readonly str name
    cdef public int kind, position
    cdef readonly bint is_sentence
    cdef public long long offset

cpdef Mark mark_of(str line)
