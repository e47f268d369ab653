cimport cython

from postagger.core.batch cimport Batch
from postagger.formats cimport tabular
from postagger.formats.writers.base cimport Cell, Writer

cdef class VerticalWriter(Writer):
    cdef Cell document, alternatives
    cdef void add_document(self, int first, int stop)
    cdef void add_sentence(self, int sentence, int first, int stop)
    @cython.locals(name=str)
    cdef void open_text(self)
    cdef void add_columns(self, int token)

cdef class XmlEditor(VerticalWriter):
    cdef dict markup
    cdef bint is_wrapped
    cpdef tuple needs(self, Batch batch, block)
    cdef void add_document(self, int first, int stop)

cdef class VerticalEditor(XmlEditor):
    cdef bint keep_tags
    cpdef tuple needs(self, Batch batch, block)
    cdef void add_columns(self, int token)
