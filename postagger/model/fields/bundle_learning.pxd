cimport cython

from postagger.core.arrays cimport Ints
from postagger.core.hashing cimport Key
cimport postagger.model.fields.candidates as candidates
from postagger.model.fields.bundles cimport BundleChooser
from postagger.model.fields.evidence cimport Evidence
from postagger.model.fields.listing cimport Draft, Listing
from postagger.model.fields.words cimport Words
cimport postagger.text.spelling as spelling

@cython.final
cdef class BundleLearner:
    cdef object earlier, part
    cdef Words words
    cdef Ints entries, answers
    cdef dict numbers
    cdef BundleChooser chooser
    @cython.locals(numbers=Ints, chooser=BundleChooser, token=int, guess=int)
    cpdef learn(self, Evidence evidence, list answers, int epochs, bint progress)
    @cython.locals(forms=Draft, suffixes=Draft, row=int, entry=int, total=double, count=double)
    cdef Draft _count(self, Evidence evidence, Ints numbers)
    @cython.locals(entry=int, length=int)
    cdef void _drop_predictable(self, Draft forms, Draft suffixes, dict entries)
    @cython.locals(row=int, entry=int)
    cdef void _describe(self, Ints numbers, Draft forms)
    @cython.locals(chooser=BundleChooser, token=int, candidate=int)
    cdef void _learn_sentence(self, int first, int stop, double rate)
    @cython.locals(chooser=BundleChooser)
    cdef void _learn_token(self, int token, int answer, double rate)

@cython.locals(suffixes=Draft, length=int)
cdef Draft _count_suffixes(list typical)
