cimport cython

from postagger.core.arrays cimport Ints
from postagger.core.batch cimport Batch
cimport postagger.formats.conllu as conllu
cimport postagger.formats.tabular as tabular
from postagger.formats.writers.builder cimport Cell
from postagger.formats.writers.conllu cimport ConlluWriter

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
cdef str _without_probabilities(str misc)
