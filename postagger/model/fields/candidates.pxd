cimport cython
from libc cimport math

cimport postagger.core.hashing as hashing
from postagger.core.arrays cimport Doubles, Ints
from postagger.core.hashing cimport Key
cimport postagger.model.fields.ranker as ranking
from postagger.model.fields.listing cimport Listing
from postagger.model.fields.words cimport Words
cimport postagger.text.spelling as spelling

cdef int EMPTY, LONGEST_SUFFIX, MOST_CANDIDATES

cpdef Key word_key(Words words, int entry) noexcept
cpdef Key suffix_key(str folded, int tag, int shape, int length) noexcept

@cython.final
cdef class Candidates:
    cdef Words words
    cdef Listing forms, suffixes
    cdef double pruning, guess_count, suffix_smoothing
    cdef double[::1] chances
    cdef int aside
    cdef bint aside_from_suffixes
    cdef readonly Ints bundles, bounds
    cdef readonly Doubles scores
    cdef Ints touched
    cpdef void set_aside(self, int bundle, bint from_suffixes) noexcept
    cpdef int add(self, int entry, str folded, int shape) except -1
    @cython.locals(length=int, aside=int, share=double, spare=double)
    cdef int _estimate(self, int entry, str folded, int shape) except -1
    @cython.locals(count=int)
    cdef void _add_row(self, Listing listing, int first, int aside, double weight)
    @cython.locals(rank=int, index=int)
    cdef void _keep_likeliest(self)

@cython.locals(total=int)
cdef int _total(Listing listing, int first, int aside) noexcept
