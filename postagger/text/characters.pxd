cimport cython

from postagger.core.arrays cimport Ints
from postagger.core.batch cimport Batch
cimport postagger.decoding.viterbi as viterbi
from postagger.decoding.lattice cimport Lattice
cimport postagger.text.joining as joining
from postagger.text.character_features cimport CharacterFeatures

cdef int ALONE, FIRST, MIDDLE, LAST, PLACES, LANES, BEAM, NO_BONUS
cdef double WEIGHT_STEP

@cython.final
cdef class Segmenter:
    cdef CharacterFeatures features
    cdef const signed char[::1] weights
    cdef int width
    cdef Lattice lattice
    cdef short[::1] sums
    @cython.locals(first=int, unit=int, place=int)
    cpdef void mend(self, Batch batch)
    @cython.locals(best=int, tag=int)
    cdef void _tag(self, int length)
    @cython.locals(tag=Py_ssize_t, slot=Py_ssize_t, width=Py_ssize_t)
    cdef void _score(self, int unit)

@cython.locals(stop=int)
cpdef int run_stop(Batch batch, int first) noexcept
@cython.locals(joins_both=bint)
cpdef int open_places(CharacterFeatures features, int unit) noexcept
cpdef bint allows(int places, int tag) noexcept
