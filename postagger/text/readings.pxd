cimport cython

cimport postagger.core.hashing as hashing
from postagger.core.hashing cimport Key
cimport postagger.text.spelling as spelling
cimport postagger.text.vocabulary as vocabulary
from postagger.text.vocabulary cimport Vocabulary

cdef int SHORTEST_STEM, LONGEST_AFFIX

@cython.final
cdef class Affix:
    cdef tuple words
    cdef bint is_suffix
    cdef Key key, family
    @cython.locals(word=str)
    cdef tuple apply(self, str stem)

@cython.final
cdef class Reading:
    cdef readonly tuple words
    cdef Affix affix
    cdef int seen, whole, host_length, root_gap
    cdef bint is_regular
    cdef Key host, guest, edge_1, edge_2, edge_3, edge_4, longer_stem, root, rival
    @cython.locals(at_end=bint, host=str, length=int, key=Key)
    cdef void _read(self, str form, Vocabulary known)

@cython.final
cdef class Readings:
    cdef Vocabulary known
    cdef dict forms, suffixes, prefixes
    cdef bint has_rules(self) noexcept
    @cython.locals(reading=Reading, found=dict)
    cpdef list of(self, str written)
    @cython.locals(reading=Reading, affix=Affix, matching=list, length=int)
    cdef void _add_regular(self, dict found, str form, dict affixes, bint at_end)

cdef str _end(str word, int length, bint is_last)
@cython.locals(start=int)
cdef Key _end_key(str word, int length, bint is_last) noexcept
@cython.locals(letter=Py_UCS4, key=Key)
cdef Key _key_without_vowels(str letters) except? 0
@cython.locals(first=str, last=str)
cpdef tuple rule_of(str form, tuple words)
@cython.locals(length=int)
cpdef int shared_length(str one, str other) except -1
