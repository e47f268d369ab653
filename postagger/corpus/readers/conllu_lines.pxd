cimport cython

from postagger.corpus.builder cimport SentenceBuilder

@cython.final
cdef class ConlluLines:
    cdef SentenceBuilder builder
    cdef Py_ssize_t word_column, width, range_stop
    cdef list cells, multiwords
    cdef str text, last_token
    cdef bint starts_paragraph
    @cython.locals(identifier=str)
    cdef _read(self, str line, number)
    @cython.locals(column=Py_ssize_t, start=Py_ssize_t, end=Py_ssize_t)
    cdef bint _split(self, str line) except -1
    cdef _read_other(self, str line, number)
    cdef _take(self)
    cdef void _start(self)

cdef str _trimmed(str line, Py_ssize_t start, Py_ssize_t end)
