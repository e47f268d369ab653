cimport cython

from postagger.core.arrays cimport Ints
cimport postagger.text.seams as seams
cimport postagger.text.spelling as spelling
cimport postagger.text.symbols as symbols
cimport postagger.text.vocabulary as vocabulary
from postagger.text.classifier cimport Classifier
from postagger.text.vocabulary cimport Vocabulary

cdef int LONGEST_AFFIX

@cython.final
cdef class ChunkCutter:
    cdef object conventions
    cdef Vocabulary words
    cdef Classifier classifier
    cdef readonly dict splits
    cdef tuple clitics, elisions
    cdef set prefixes
    cdef readonly set abbreviations
    cdef bint cuts_hyphens, cuts_currency, has_at_sign
    cdef str text, plain
    cdef list offsets
    cdef Ints cuts, seams
    @cython.locals(position=int)
    cpdef void cut(self, str text, int origin, Ints bounds)
    @cython.locals(cut=int, seam=int, position=int, is_cut=bint)
    cdef void _review(self, Classifier classifier, int origin, Ints bounds)
    cdef int _add_token(self, int start) except -1
    cdef int _fixed_end(self, int start) except -1
    @cython.locals(end=int, word=str)
    cdef int _clipped_end(self, int start) except -1
    @cython.locals(end=int, joint=int, stop=int)
    cdef int _word_end(self, int start) except -1
    @cython.locals(end=int, mark=Py_UCS4)
    cdef bint _joins(self, int start, int position) except -1
    @cython.locals(end=int, mark=Py_UCS4)
    cdef int _add_symbol(self, int start) except -1
    @cython.locals(has_stop=bint)
    cdef int _add_word(self, int start, int end) except -1
    cdef bint _is_abbreviation(self, str word) except -1
    @cython.locals(clitic=str, rest=int)
    cdef int _cut_word(self, int start, int end) except -1
    cdef int _cut_compound(self, int start, int end) except -1
    @cython.locals(mark=Py_UCS4, is_prose=bint)
    cdef bint _parts_words(self, int start, int position, int end) except -1
    cdef bint _lacks_space(self, str before, str after) except -1
    @cython.locals(position=int)
    cdef int _cut_unit(self, int start, int end) except -1
    cdef str _spelling(self, int start, int end)
    cdef inline int _offset(self, int position) except -1
    cdef inline Py_UCS4 _at(self, int position) noexcept

cdef bint _is_initials(str word) except -1
cdef bint _is_range(str low, str high) except -1
