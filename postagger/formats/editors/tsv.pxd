cimport cython

cimport postagger.formats.tabular as tabular
cimport postagger.formats.vertical as vertical
from postagger.formats.writers.builder cimport Cell
from postagger.formats.writers.tsv cimport TsvWriter

cdef class TsvEditor(TsvWriter):
    cdef int copied
    cdef bint keep_tags
    cdef bytes take(self)
    cdef void add_document(self, int first, int stop)
    @cython.locals(cell=Cell, is_xml=bint)
    cdef void add_sentence(self, int sentence, int first, int stop)
    cdef bint _is_ended(self, int stop) except -1
    cdef void _copy_to(self, int position)
