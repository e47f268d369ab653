cimport cython
from libc cimport math

cimport postagger.core.hashing as hashing
from postagger.core.arrays cimport Ints
from postagger.core.hashing cimport Key
cimport postagger.model.fields.edits as edits
cimport postagger.model.fields.ranker as ranking
from postagger.model.fields.edits cimport Edit
from postagger.model.fields.listing cimport Listing
from postagger.model.fields.ranker cimport Ranker
cimport postagger.text.spelling as spelling

cdef int CUTS_FREELY, CAPITALISES, SHORTEST_FREE_STEM, NO_LABEL, EVERY_LABEL
cdef double NEW_CAPITALS_PRIOR

cpdef Key ending_key(Key tag, str lower, int length) noexcept
cpdef int known_label(int tag, str lemma) except -1

@cython.final
cdef class Guesser:
    cdef readonly Ranker ranker
    cdef readonly bint dotless
    cdef double edit_prior, known_prior
    cdef readonly list edits, spellings
    cdef readonly Listing endings, known
    cdef const unsigned char[::1] habits
    cdef readonly Ints candidates, counts
    cdef int aside_edit, aside_label
    cdef Key aside_lemma
    cpdef void set_aside(self, int edit, Key lemma_key, int label) noexcept
    cpdef int guess_edit(self, str lower, int tag) except -1
    cpdef str guess_casing(self, str word, str lower, int tag, Edit edit)
    @cython.locals(edit=Edit, count=int, length=int, cut=int, cell=int)
    cdef void _find_edits(self, str lower, int tag)
    cdef void _add_candidate(self, int number, int count)
    @cython.locals(edit=Edit, ranker=Ranker, prior=double, length=int, stem=int, cell=int)
    cdef void _weigh_edit(self, str lower, int tag, int candidate)
    @cython.locals(ranker=Ranker, prior=double, rank=int, result=int, cell=int)
    cdef void _weigh_casing(self, str lemma, int tag, int shape, int casing)
    @cython.locals(count=int, cell=int)
    cdef int _count_known(self, Key key) noexcept
    @cython.locals(is_aside=bint)
    cdef int _count_cell(self, Key key, int cell) noexcept

cdef int _band(int count) noexcept
cdef bint _doubles(str word, int position) noexcept
