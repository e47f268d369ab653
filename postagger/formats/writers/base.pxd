cimport cython

from postagger.core.arrays cimport Ints
from postagger.core.batch cimport Batch
from postagger.core.columns cimport Column
from postagger.formats.writers.builder cimport Builder

@cython.final
cdef class Cell:
    cdef readonly str field
    cdef readonly bint is_word
    cdef public bint is_coloured
    cdef object escape
    cdef bytes special, before, after
    cdef dict escaped
    cdef list names, spelt
    cdef Ints values
    @cython.locals(column=Column)
    cpdef void start(self, Batch batch)
    @cython.locals(spelt=bytes)
    cpdef Py_ssize_t add(self, Builder out, Batch batch, int token) except -1
    cpdef Py_ssize_t add_text(self, Builder out, str text, int start, int end) except -1
    @cython.locals(name=str)
    cdef Py_ssize_t _add_new_value(self, Builder out, int value) except -1
    cdef str _escaped(self, str text)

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
    @cython.locals(offset="long long", start="long long")
    cpdef list write(self, Batch batch, block, list bounds, bint apart)
    cdef bytes take(self)
    cdef void add_document(self, int first, int stop)
    cdef void add_sentence(self, int sentence, int first, int stop)
    cdef void add_empty_row(self)
    @cython.locals(cell=Cell)
    cdef Py_ssize_t add_cells(self, int token) except -1
    cdef void add_id(self, Cell cell)
    cdef bint starts_document(self, int token) noexcept
    @cython.locals(newlines=int, position=int)
    cdef bint starts_paragraph(self, int token) except -1
    @cython.locals(listed=str)
    cdef void add_confidence(self, int token, unsigned char separator, Cell others)
