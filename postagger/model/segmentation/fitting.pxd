cimport cython
from libc cimport math

from postagger.core.batch cimport Batch
from postagger.learning.examples cimport Examples
from postagger.learning.learner cimport Learner
from postagger.model.segmentation.gold cimport GoldText
from postagger.text cimport characters
from postagger.text cimport classifier
from postagger.text.character_features cimport CharacterFeatures
from postagger.text.classifier cimport Classifier

cdef int NO, YES
cdef double FORBIDDEN

@cython.locals(question=int, feature=int, step=int, slot=int, size=int)
@cython.locals(weights="signed char[::1]", rate=double, scale=double, weight=double)
cpdef fit_classifier(Classifier taught)
@cython.locals(first=int, width=int, word_class=int, rate=double)
cpdef dict fit_characters(CharacterFeatures features, Batch units, GoldText gold, int slot_count, bint progress)
cdef void _add_unit(Examples examples, CharacterFeatures features, int unit, int width)
cdef int _place(int starts_word, int ends_word) noexcept
@cython.locals(is_open=bint, goes_on=bint)
cdef bint _can_follow(int previous, int tag) noexcept
cdef list _shuffled(int count, int seed)
