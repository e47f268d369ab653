from postagger.formats.writers.base cimport Writer
from postagger.formats.writers.builder cimport Cell

cdef class VerticalWriter(Writer):
    cdef Cell document, alternatives
    cdef void add_document(self, int first, int stop)
    cdef void add_sentence(self, int sentence, int first, int stop)
    cdef void open_text(self)
    cdef void add_columns(self, int token)
