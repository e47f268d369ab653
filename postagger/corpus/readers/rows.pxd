cimport cython

from postagger.corpus.builder cimport SentenceBuilder

@cython.locals(cells=list, cell=str, index=Py_ssize_t, is_blank=bint)
cdef _cells_between_tabs(str line, bint is_xml)
cdef str _csv_cell(str cell)
cdef bint _may_be_no_token(str line) except -1
