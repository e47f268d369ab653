cimport cython

from postagger.core.arrays cimport Ints
from postagger.decoding.lattice cimport Lattice
from postagger.learning.memory cimport Memory
from postagger.learning.vectors cimport Vectors, blank
from postagger.model.crf.features cimport Features

cdef int NEAR
cdef float EMBEDDING_STEP, RESTING

@cython.final
cdef class HiddenLayer:
    cdef Features features
    cdef signed char[::1] embeddings
    cdef short[::1] steps, sums
    cdef int[::1] near_inputs, near_rows, far_inputs
    cdef Ints far_rows
    cdef int first_near, touched
    cdef Vectors outputs, units
    cdef Memory forward, backward
    cdef void clear(self)
    @cython.locals(touched=int)
    cdef void add_entry(self, Py_ssize_t entry)
    @cython.locals(sentence=int, first=int)
    cdef void add_scores(self, Lattice lattice)
    cdef void _find_far_rows(self)
    @cython.locals(touched=int)
    cdef void _touch_rows(self)
    cdef inline int _touch(self, Py_ssize_t embedding) noexcept
    cdef inline Py_ssize_t _near_row(self, int token, int place) noexcept
    @cython.locals(row=Py_ssize_t, total=float)
    cdef void _activate(self, int token, int position) noexcept
