cimport cython

@cython.final
cdef class Sample:
    cdef readonly bint has_text, has_multiwords
    cdef readonly list examples
    cdef long long passed, seen, words, stride
    cpdef void add(self, sentence)
    cdef void _thin(self)
    cdef void _clear(self)

cdef list _sound(multiwords, int length)
cdef bint _is_unspaced(sentence) except -1
