cimport postagger.formats.writers.numbering as numbering
from postagger.formats.writers.base cimport Writer
from postagger.formats.writers.builder cimport Cell

cdef class CsvWriter(Writer):
    cdef Cell document, alternatives
    cdef void add_document(self, int first, int stop)
    cdef void add_sentence(self, int sentence, int first, int stop)
