cimport cython

cimport postagger.core.hashing as hashing
from postagger.core.arrays cimport Ints
from postagger.core.hashing cimport Key
cimport postagger.model.fields.edits as edits
cimport postagger.model.fields.ranker as ranking
from postagger.model.fields.candidates cimport Candidates
from postagger.model.fields.ranker cimport Ranker
from postagger.model.fields.words cimport Words
cimport postagger.text.spelling as spelling

cdef int LOOK_BACK, LOOK_AHEAD, LONGEST_PATH, SHORT_KEY, LONGEST_AFFIX

@cython.final
cdef class BundleChooser:
    cdef readonly Words words
    cdef readonly Ranker ranker
    cdef readonly dict columns
    cdef readonly Candidates candidates
    cdef double prior, clear_lead
    cdef int[::1] values, categories
    cdef const unsigned char[::1] is_verbal
    cdef int generation, width
    cdef readonly Ints guesses
    cdef public Ints chosen
    cdef Ints sightings, endings, lemma_keys, traits, trait_bounds, terms, term_bounds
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
    @cython.locals(count=int, category=int, attribute=int, done=int, rank=int, members=int, other=int, row=int)
    cdef void _find_terms(self, int entry)
    @cython.locals(stem=int, length=int, start=int)
    cdef void _note_traits(self, int entry, str folded, int shape)
    cdef inline void _note(self, Key kind, Key first, Key second)

cdef Key _ending_key(str folded, int length) noexcept

@cython.locals(key=Key, character=Py_UCS4)
cdef Key _pattern_key(str folded) noexcept
