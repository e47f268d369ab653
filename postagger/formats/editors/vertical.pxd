cimport cython

from postagger.core.batch cimport Batch
cimport postagger.formats.tabular as tabular
from postagger.formats.writers.vertical cimport VerticalWriter

cdef class XmlEditor(VerticalWriter):
    cdef list markup
    cdef bint is_wrapped
    cpdef tuple needs(self, Batch batch, block)
    @cython.locals(lines=str)
    cdef void add_document(self, int first, int stop)

cdef class VerticalEditor(XmlEditor):
    cdef bint keep_tags
    cpdef tuple needs(self, Batch batch, block)
    cdef void add_columns(self, int token)
