cimport cython

cimport postagger.core.hashing as hashing
from postagger.core.arrays cimport Ints
from postagger.core.batch cimport Batch
from postagger.core.hashing cimport Key, KeyIndex
cimport postagger.model.fields.ranker as ranking
from postagger.model.fields.ranker cimport Ranker
cimport postagger.text.spelling as spelling

cdef int EDGE, SHORT_KEY

@cython.final
cdef class Words:
    cdef int[::1] stand_in_tags
    cdef KeyIndex index
    cdef readonly list written, spelt, lemmas
    cdef readonly Ints indexed, tags, keys, edits, rivals, counts
    cdef public Ints tokens
    cdef readonly int first, stop, generation
    cpdef int size(self) noexcept
    cpdef int add(self, str written, int tag) except -1
    cpdef int add_rival(self, int entry) except -1
    cpdef int sense(self, int entry, int rank) noexcept
    @cython.locals(tokens=Ints, tags=Ints, new=Ints, keys="unsigned long long[::1]", token=int, index=int)
    cpdef void look_up(self, Batch batch)
    cpdef void enter(self, int first, int stop) noexcept
    cpdef int entry_at(self, int token) noexcept
    cpdef int tag_at(self, int token) noexcept
    cpdef int key_at(self, int token) noexcept
    cpdef void share_neighbours(self, Ranker ranker, int token)
    cpdef void share_surroundings(self, Ranker ranker, int token)
