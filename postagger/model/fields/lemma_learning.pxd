cimport cython

cimport postagger.core.hashing as hashing
from postagger.core.arrays cimport Ints
from postagger.core.hashing cimport Key
cimport postagger.model.fields.edits as edits
cimport postagger.model.fields.guesser as guesser
cimport postagger.model.fields.lemmatiser as lemmatiser
from postagger.model.fields.edits cimport Edit
from postagger.model.fields.evidence cimport Evidence
from postagger.model.fields.guesser cimport Guesser
from postagger.model.fields.lemmatiser cimport Lemmatiser
from postagger.model.fields.listing cimport Draft, Listing
from postagger.model.fields.ranker cimport Ranker
from postagger.model.fields.words cimport Words
cimport postagger.text.spelling as spelling

@cython.final
@cython.no_gc
cdef class Form:
    cdef readonly str lower
    cdef readonly int tag, edit
    cdef readonly double weight
    cdef readonly bint is_regular
    cdef readonly dict spellings
    cdef bint is_seen(self) noexcept
    cdef str lemma(self)

@cython.final
cdef class LemmaLearner:
    cdef object earlier, part
    cdef bint dotless
    cdef long long listed_turns
    cdef dict edit_numbers
    cdef readonly dict forms
    cdef list edits
    cdef Draft known
    cdef Lemmatiser lemmatiser
    cdef Guesser guesser
    cdef Ranker ranker
    @cython.locals(form=Form)
    cpdef void add(self, str word, int tag, str lemma, double weight, bint is_regular)
    cpdef void add_known(self, str lemma, int tag)
    @cython.locals(form=Form, listed=Draft)
    cpdef learn(self, Evidence evidence, list tags, list lemmas, int epochs)
    cdef int _edit_number(self, str lower, str lemma) except -1
    @cython.locals(form=Form, edit=Edit, endings=Draft)
    cdef void _count_endings(self, list forms)
    @cython.locals(words=Words, forms=Listing, entries=Ints, first=int, stop=int, token=int, entry=int)
    cdef list _sense_examples(self, Evidence evidence, list tags, list lemmas)
    @cython.locals(words=Words, token=int)
    cdef void _learn_sense(self, tuple example, double rate)
    @cython.locals(edit=Edit)
    cdef void _learn_form(self, Form form, double rate)
    cdef void _learn_casings(self, Form form, Key key, int label, double rate)
    @cython.locals(form=Form, is_lone=bint)
    cdef void _drop_guessable(self, Draft listed, list forms)
    @cython.locals(form=Form, spellings=Draft)
    cdef void _list_spellings(self, list forms)
