cimport cython

from postagger.formats.writers.base cimport Writer
from postagger.formats.writers.builder cimport Cell

cdef class JsonlWriter(Writer):
    cdef Cell document, alternative
    cdef list marks
    cdef int next_mark
    cdef long long start
    cdef void add_document(self, int first, int stop)
    @cython.locals(resumes=bint)
    cdef void add_sentence(self, int sentence, int first, int stop)
    cdef void add_empty_row(self)
    cdef void _open_line(self)
    cdef long long _offset(self, int position) except -1
    cdef void _add_probabilities(self, int token)
    cdef str _n_best(self, int sentence)
