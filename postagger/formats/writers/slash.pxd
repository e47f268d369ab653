from postagger.formats.writers.base cimport Writer

cdef class SlashWriter(Writer):
    cdef void add_sentence(self, int sentence, int first, int stop)
    cdef void add_empty_row(self)
    cdef void _add_n_best(self, int sentence)
