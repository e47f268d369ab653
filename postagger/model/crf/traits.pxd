cimport cython
from libc cimport math

cimport postagger.core.hashing as hashing
from postagger.core.arrays cimport Ints
from postagger.core.hashing cimport Key
from postagger.model.lexicon cimport Lexicon
cimport postagger.text.spelling as spelling

cdef int LOWER, LIKELY_TAGS, CASELESS, SHORTEST_PART, LONGEST_COMPOUND
cdef double LIKELY

@cython.final
cdef class Traits:
    cdef Lexicon lexicon
    cdef int[::1] values
    cdef int noted, cut
    cdef Key[::1] prefixes, suffixes, part_keys
    cdef Ints part_rows
    cdef double common
    @cython.locals(is_common=bint)
    cdef void describe(self, str quote)
    @cython.locals(likely_tags=Key)
    cdef void _note_opinion(self) noexcept
    @cython.locals(caseless=bint, word=str, lower=Key, form=Key)
    cdef void _note_spelling(self, str quote)
    cdef void _note_parts(self, str folded)
    @cython.locals(tag=int)
    cdef int _first_known(self, int first, int count) noexcept
    @cython.locals(share=int)
    cdef Key _casing_evidence(self) noexcept
    @cython.locals(fifths=int)
    cdef int _tag_and_probability(self, int rank) noexcept
    cdef inline void _note(self, Key key) noexcept

cdef int _magnitude(double count) noexcept
@cython.locals(kind=long, previous=long)
cdef Key _pattern_key(str word) noexcept
