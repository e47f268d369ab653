cimport cython

cimport postagger.core.hashing as hashing
from postagger.core.arrays cimport Ints
from postagger.core.hashing cimport Key, KeyIndex
cimport postagger.model.hmm.estimation as estimation
from postagger.model.lexicon cimport Lexicon
from postagger.model.tables cimport Table
cimport postagger.text.spelling as spelling

cdef int FIRST, INSIDE

@cython.locals(forms=Table, once=int)
cpdef double unknown_share(model) except -1

@cython.final
cdef class Inventory:
    cdef readonly Lexicon lexicon
    cdef readonly list spellings
    cdef readonly int size
    cdef readonly double known_weight, unknown_weight
    cdef int first_suffix
    cdef Ints shapes
    cpdef double probability(self, double sightings) noexcept
    cpdef double weigh(self, int outcome, int place) except -1
    @cython.locals(totals="double[::1]")
    cpdef priors(self)
    cdef void _add_joints(self, double[::1] totals, int place, double probability) noexcept
    @cython.locals(word=str, title=str, casing=str)
    cdef void _add_casings(self, list words)
    @cython.locals(word=str, is_listed="signed char[::1]")
    cdef void _add_suffixes(self, list words)
