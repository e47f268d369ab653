cimport cython

from postagger.core.arrays cimport Doubles, Ints
from postagger.core.batch cimport Batch
from postagger.core.columns cimport Column, Confidence
from postagger.decoding cimport forward_backward
from postagger.decoding.lattice cimport Lattice
from postagger.model.scorer cimport Scorer

cdef double IMPOSSIBLE

@cython.final
cdef class Engine:
    cdef readonly Scorer scorer
    cdef readonly Lattice lattice
    cdef object filler
    cdef list names
    cdef Ints shown
    cdef Doubles mass
    @cython.locals(score=double, confidence=Confidence)
    cpdef void fill(self, Batch batch, options)
    cdef void _add_posteriors(self, Confidence confidence, Lattice lattice, double threshold)
