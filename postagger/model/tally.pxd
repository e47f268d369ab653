cimport cython

from postagger.core.hashing cimport Key, KeyIndex
from postagger.model.tables cimport Table

cdef Py_ssize_t LEAST_MERGED

@cython.final
cdef class Tally:
    cdef readonly KeyIndex index
    cdef Py_ssize_t size
    cdef int[::1] rows
    cdef unsigned short[::1] tags
    cdef double[::1] counts
    cpdef Py_ssize_t add(self, Key key, int tag, double count) except -1
    cpdef Py_ssize_t add_to(self, int row, int tag, double count) except -1
    cpdef void add_row(self, Table table, int row, double weight)
    cpdef void add_table(self, Table table)
    @cython.locals(bounds="int[::1]", tags="unsigned short[::1]", counts="float[::1]", kept=int)
    cpdef Table table(self)
    cdef void _make_room(self)
    @cython.locals(rows="int[::1]", tags="unsigned short[::1]", counts="double[::1]")
    @cython.locals(latest="int[::1]", size=int, row_start=int, row=int, is_new=bint)
    cdef void _merge(self)
    @cython.locals(rows="int[::1]", tags="unsigned short[::1]", counts="double[::1]")
    @cython.locals(free="int[::1]")
    cdef tuple _sorted(self)
