cimport cython
from libc cimport math

from postagger.core cimport hashing
from postagger.core.arrays cimport Ints
from postagger.core.hashing cimport Key
from postagger.learning.examples cimport Examples
from postagger.model cimport lexicon
from postagger.model.scorer cimport Scorer
from postagger.text cimport spelling

cdef int REACH, TRAIT_COUNT, TEMPLATE_COUNT, SHORTEST_PART, LONGEST_COMPOUND, EDGE
cdef Key SPACING
cdef double LIKELY

cdef class FeatureScorer(Scorer):
    cdef Key slot_count
    cdef double lexicon_weight
    cdef int[::1] word_slots, context_slots, sentence, parts
    cdef Ints traits
    cdef void clear(self)
    @cython.locals(likely_tags=Key)
    cdef void describe(self, str word, str folded, int shape, int place, int likely)
    cdef void complete(self, int entry, str folded, int place)
    cdef void find_word_slots(self, int entry) noexcept
    @cython.locals(key=Key)
    cdef void find_context_slots(self)
    cpdef void add_example(self, Examples examples, list answers)
    cdef void _gather_traits(self)
    @cython.final
    cdef bint is_contested(self, int position) noexcept
    @cython.final
    cdef inline int _slot(self, Key key) noexcept
    @cython.final
    cdef inline int _note(self, Key key) except -1
    cdef void _note_parts(self, str folded)
    cdef int _tag_and_probability(self, int rank, int likely) noexcept

@cython.locals(kind=long, previous=long)
cdef Key _pattern_key(str word) noexcept
cdef Key _mixed(Key key, Key trait) noexcept
