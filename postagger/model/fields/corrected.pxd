cimport cython

from postagger.core.arrays cimport Ints
from postagger.core.batch cimport Batch
from postagger.core.columns cimport Column
from postagger.model.fields.words cimport Words
cimport postagger.text.spelling as spelling

@cython.locals(lemmas=Column, caseless=bint)
cpdef Column corrected_lemmas(Batch batch, Words words, dict listed)
