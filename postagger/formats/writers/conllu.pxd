cimport cython

from postagger.core.arrays cimport Ints
from postagger.core.batch cimport Batch
from postagger.formats cimport tabular
from postagger.formats.writers cimport numbering
from postagger.formats.writers.base cimport Cell, Writer

cdef int FORM, LEMMA, UPOS, FEATS, DEPREL, MISC
cdef str NO_SPACE

cdef class ConlluWriter(Writer):
    cdef Ints columns
    cdef Cell form
    cdef bint tags_in_misc, is_normal
    cpdef tuple needs(self, Batch batch, block)
    cdef bytes take(self)
    @cython.locals(token=int, misc=str)
    cdef void add_sentence(self, int sentence, int first, int stop)
    @cython.locals(token=int)
    cdef void _add_comments(self, int first, int stop)
    @cython.locals(index=int, cell=Cell)
    cdef void _add_row(self, int token, int number, str misc)
    cdef int _token_stop(self, int word) except -1
    cdef bint _touches_next(self, int word) noexcept
    cdef void add_misc(self, int token, str misc)

cdef class ConlluEditor(ConlluWriter):
    cdef Ints chosen
    cdef int copied
    @cython.locals(
        asked=int, needed=int, empty=int, features=int, has_defaults=bint, gives_features=bint
    )
    cpdef tuple needs(self, Batch batch, block)
    cdef bytes take(self)
    cdef void add_document(self, int first, int stop)
    @cython.locals(position=int, column=int, cell=Cell)
    cdef void _edit_row(self, int token)
    cdef int _drop_cell(self, int position, int count) except -1

@cython.locals(empty=int, start=int, end=int, is_bare=bint)
cdef int _empty(str text, int form_end, bint gives_features) except -1
cdef str _with_spacing(str tag, str misc)
cdef str _without_probabilities(str misc)
