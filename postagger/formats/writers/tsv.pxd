from postagger.formats.writers.base cimport Writer
from postagger.formats.writers.builder cimport Cell

cdef class TsvWriter(Writer):
    cdef Cell alternatives
    cdef void add_sentence(self, int sentence, int first, int stop)
    cdef void add_empty_row(self)
