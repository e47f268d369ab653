cimport cython

from postagger.core.arrays cimport Doubles, Ints
from postagger.core.batch cimport Batch
from postagger.core.columns cimport Column, Confidence
cimport postagger.decoding.forward_backward as forward_backward
from postagger.decoding.lattice cimport Lattice
from postagger.model.scorer cimport Scorer

cdef int BOUNDARY, PASSAGE
cdef double IMPOSSIBLE

@cython.final
cdef class Engine:
    cdef readonly Scorer scorer
    cdef readonly Lattice lattice
    cdef object filler
    cdef list names
    cdef bint smoothed
    cdef Ints shown
    cdef Doubles mass
    @cython.locals(score=double, threshold=double, confidence=Confidence)
    @cython.locals(rivals=int, is_plain=bint, stop=int)
    cpdef void fill(self, Batch batch, options)
    cdef int _fill_lattice(self, Batch batch, int sentence, int tokens) except -1
    @cython.locals(size=int)
    cdef void _add_path(self, Ints tags) noexcept
    cdef void _add_posteriors(self, Confidence confidence, Lattice lattice, double threshold)
