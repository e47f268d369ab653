cimport cython
from libc cimport math

cimport postagger.core.hashing as hashing
from postagger.core.arrays cimport Ints
from postagger.core.batch cimport Batch
from postagger.core.hashing cimport Key
from postagger.learning.examples cimport Examples
from postagger.learning.learner cimport Learner
from postagger.learning.rounding cimport in_steps
from postagger.model.segmentation.gold cimport GoldText
cimport postagger.text.characters as characters
cimport postagger.text.classifier as classifier
from postagger.text.character_features cimport CharacterFeatures
from postagger.text.classifier cimport Classifier

cdef double NEGLIGIBLE, SQUARES_FLOOR, FORBIDDEN

@cython.locals(question=int, feature=int, slot=int, size=int, kept=Ints, draw=Key)
@cython.locals(weights="float[::1]", squares="float[::1]")
@cython.locals(rate=double, dropout=double, score=double, gradient=double)
cpdef fit_classifier(Classifier taught)
@cython.locals(first=int, width=int, word_class=int, rate=double)
cpdef dict fit_characters(CharacterFeatures features, Batch units, GoldText gold, int slot_count, bint progress)
cdef void _add_unit(Examples examples, CharacterFeatures features, int unit, int width)
cdef int _place(int starts_word, int ends_word) noexcept
@cython.locals(is_open=bint, goes_on=bint)
cdef bint _can_follow(int previous, int tag) noexcept
cdef list _shuffled(int count, int seed)
