cimport cython

cdef int LONGEST_CUT, SHORTEST_STEM, LONGEST_SEARCH, AS_WRITTEN, LOWER, TITLE, UPPER

@cython.final
cdef class Edit:
    cdef readonly str front, new_front, ending
    cdef readonly int cut
    cdef long long dropped, added
    cpdef bint fits(self, str lower) except -1
    cpdef str applied(self, str word)

@cython.locals(left=int, right=int, start=int, lemma_start=int, length=int)
cpdef tuple change_between(str word, str lemma)
cpdef str lowered(str word, bint dotless)
cpdef str cased(str lemma, int casing, bint dotless)
cpdef int shared_length(str word, int left, str lemma, int right) noexcept
