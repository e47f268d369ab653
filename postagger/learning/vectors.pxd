cimport cython
from libc cimport math

cdef double SQUARES_FLOOR

@cython.final
cdef class Vectors:
    cdef readonly float[::1] items
    cdef readonly Py_ssize_t size
    cpdef bint is_sound(self, Py_ssize_t rows, float least, float most) noexcept
    cdef void reserve(self, Py_ssize_t rows)
    cdef void fill(self, Py_ssize_t row, float value) noexcept
    cdef void add(self, Py_ssize_t row, float factor, Vectors other, Py_ssize_t other_row) noexcept
    cdef void clip(self, Py_ssize_t row, float least, float most) noexcept
    @cython.locals(sums="float[4]", unit=Py_ssize_t, lane=Py_ssize_t, whole=Py_ssize_t)
    cpdef float dot(self, Py_ssize_t row, Vectors other, Py_ssize_t other_row) noexcept

@cython.final
cdef class Descent:
    cdef readonly Vectors table
    cdef double speed
    cdef float[::1] squares
    cdef void step(self, int row, double rate, Vectors slopes, int slope_row, double square) noexcept

cpdef Vectors blank(Py_ssize_t rows, Py_ssize_t size)
