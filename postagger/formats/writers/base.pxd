cimport cython

from postagger.core.batch cimport Batch
from postagger.formats.writers.builder cimport Builder, Cell

cdef class Writer:
    cdef readonly object settings, block
    cdef readonly tuple fields
    cdef readonly bint shared
    cdef bint by_line, has_paragraphs, has_rows, resumes, opens, closes, has_begun
    cdef Builder out
    cdef list cells
    cdef Batch batch
    cdef str id
    cdef int finished, first_word
    cdef long long shift
    cpdef tuple needs(self, Batch batch, block)
    @cython.locals(offset="long long", start="long long", cell=Cell, document=int)
    cpdef list write(self, Batch batch, block, list bounds, bint apart)
    cdef bytes take(self)
    cdef void add_document(self, int first, int stop)
    cdef void add_sentence(self, int sentence, int first, int stop)
    cdef void add_empty_row(self)
    cdef Py_ssize_t add_cells(self, int token) except -1
    cdef void add_id(self, Cell cell)
    cdef bint starts_document(self, int token) noexcept
    @cython.locals(newlines=int, position=int)
    cdef bint starts_paragraph(self, int token) except -1
    @cython.locals(listed=str)
    cdef void add_confidence(self, int token, unsigned char separator, Cell others)
