cimport cython

from postagger.formats.writers.builder cimport Builder, ConstantBytes

cdef unsigned char RESTART, ADVANCE, NUMBER

@cython.final
cdef class Numbering:
    cdef long long count
    cdef Builder out
    @cython.locals(data=ConstantBytes, copied=Py_ssize_t)
    cpdef bytes fill(self, bytes marked)
