cimport cython

from postagger.arrays cimport Doubles, Ints
from postagger.batch cimport Batch
from postagger.decoding cimport forward_backward
from postagger.decoding.lattice cimport Lattice
from postagger.model.scorer cimport Scorer

cdef double IMPOSSIBLE

@cython.final
cdef class Tagging:
    cdef readonly Batch batch
    cdef readonly list names, sequences
    cdef readonly bint has_probabilities, has_alternatives
    cdef readonly Ints tags
    cdef readonly Doubles probabilities
    cdef Ints alternative_tags, alternative_bounds
    cdef Doubles alternative_probabilities
    cpdef str name(self, int token)
    cpdef list alternatives(self, int token)
    @cython.locals(token=int, words=list)
    cpdef list pairs(self, list sentences)

@cython.final
cdef class Engine:
    cdef readonly Scorer scorer
    cdef list names
    cdef Ints shown
    cdef Doubles mass
    @cython.locals(score=double)
    cpdef Tagging tag(self, Batch batch, options)
    cdef void _add_posteriors(self, Tagging tagging, Lattice lattice, double threshold)

cdef void _insert_alternative(Tagging tagging, int first, int tag, double probability)
