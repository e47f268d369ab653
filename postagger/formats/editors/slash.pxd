from postagger.core.batch cimport Batch
from postagger.formats.writers.slash cimport SlashWriter

cdef class SlashEditor(SlashWriter):
    cdef dict markup
    cpdef tuple needs(self, Batch batch, block)
    cdef void add_document(self, int first, int stop)
    cdef void add_sentence(self, int sentence, int first, int stop)
    cdef void _add_markup(self, int token, str after)
