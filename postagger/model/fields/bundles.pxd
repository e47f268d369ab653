cimport cython
from libc cimport math

from postagger.core cimport hashing
from postagger.core.arrays cimport Doubles, Ints
from postagger.core.hashing cimport Key
from postagger.model.fields cimport edits
from postagger.model.fields cimport ranker as ranking
from postagger.model.fields.listing cimport Listing
from postagger.model.fields.ranker cimport Ranker
from postagger.model.fields.words cimport Words
from postagger.text cimport spelling

cdef int EMPTY, LONGEST_SUFFIX, MOST_CANDIDATES, LOOK_BACK, LOOK_AHEAD, LONGEST_PATH, SHORT_KEY, LONGEST_AFFIX

cpdef Key word_key(Words words, int entry) noexcept
cpdef Key suffix_key(str folded, int tag, int shape, int length) noexcept

@cython.final
cdef class BundleChooser:
    cdef readonly Words words
    cdef readonly Ranker ranker
    cdef readonly dict columns
    cdef readonly Listing forms, suffixes
    cdef double pruning, guess_count, suffix_smoothing, prior, clear_lead
    cdef double[::1] chances
    cdef int[::1] values, categories
    cdef const unsigned char[::1] is_verbal
    cdef int generation, aside, width
    cdef bint aside_from_suffixes
    cdef readonly Ints guesses, candidates, bounds
    cdef public Ints chosen
    cdef Ints touched, sightings, endings, lemma_keys, traits, trait_bounds, terms, term_bounds
    cdef Doubles candidate_scores
    cpdef void set_aside(self, int bundle, bint from_suffixes) noexcept
    @cython.locals(words=Words, chosen=Ints, entry=int, sentence=int, token=int)
    cpdef Ints choose(self, Ints bounds)
    cpdef int first(self, int entry) noexcept
    cpdef bint is_contested(self, int entry) noexcept
    @cython.locals(words=Words, is_verbal=bint)
    cpdef void describe(self, int entry)
    cpdef bint is_in_doubt(self) noexcept
    @cython.locals(ranker=Ranker, candidate=int)
    cpdef void weigh_near(self, int token)
    @cython.locals(ranker=Ranker, words=Words, rank=int, side=int, near=int, term=int)
    cpdef void weigh_far(self, int token)
    @cython.locals(ranker=Ranker, key=Key, candidate=int, trait=int)
    cdef void _start_on_word(self, int entry)
    @cython.locals(rank=int)
    cdef void _score_word(self, int entry)
    @cython.locals(term=int)
    cdef void _weigh_terms(self, int entry) noexcept
    @cython.locals(words=Words, room=int, path=Key, distance=int, verb=int, bundle=int, reach=int, kind=int, beyond=int)
    cdef void _share_clause(self, int token, int tag, int side)
    @cython.locals(words=Words, room=int, found=int, distance=int, pair=Key, place=int, agreement=int, theirs=int)
    cdef void _weigh_agreement(self, int token, int tag, int attribute, int members, int side)
    cdef inline int _bundle_at(self, int token, int offset) noexcept
    @cython.locals(length=int, aside=int, share=double, spare=double)
    cdef int _estimate(self, int entry, str folded, int shape) except -1
    @cython.locals(count=int)
    cdef void _add_row(self, Listing listing, int first, int aside, double weight)
    @cython.locals(rank=int, index=int)
    cdef void _keep_likeliest(self)
    @cython.locals(count=int, category=int, attribute=int, done=int, rank=int, members=int, other=int, row=int)
    cdef void _find_terms(self, int entry)
    @cython.locals(stem=int, length=int, start=int)
    cdef void _note_traits(self, int entry, str folded, int shape)
    cdef inline void _note(self, Key kind, Key first, Key second)

cdef Key _ending_key(str folded, int length) noexcept

@cython.locals(key=Key, character=Py_UCS4)
cdef Key _pattern_key(str folded) noexcept

@cython.locals(total=int)
cdef int _total(Listing listing, int first, int aside) noexcept
