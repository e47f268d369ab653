cimport cython

from postagger.core.arrays cimport Ints
from postagger.core.batch cimport Batch
cimport postagger.formats.conllu as conllu
cimport postagger.formats.writers.numbering as numbering
from postagger.formats.writers.base cimport Writer
from postagger.formats.writers.builder cimport Cell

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

cdef str _with_spacing(str tag, str misc)
