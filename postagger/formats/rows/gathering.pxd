cimport cython

@cython.final
cdef class Rows:
    cdef readonly str name
    cdef readonly long long count
    cdef object reader
    cdef str prefix
    cdef list texts, ids, problems
    cpdef void add(self, str text, str name)
    cpdef void reject(self, long long line, str problem)
