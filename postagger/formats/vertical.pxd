cimport cython

from postagger.core.batch cimport Batch
cimport postagger.formats.tabular as tabular

@cython.final
cdef class _Parser:
    cdef object reader, block
    cdef str text
    cdef Batch batch
    cdef bint keep_tags, marks_sentences, in_element, is_enclosed
    cdef int last_line
    cdef list unmarked
    cdef dict closers
    cpdef Batch parse(self)
    @cython.locals(runs=Batch, sentence=int)
    cdef void _cut_unmarked(self)
    @cython.locals(is_xml=bint)
    cdef void _add_token(self, int start, int end, int cell_end)
    cdef void _read_markup(self, str line)
    @cython.locals(most=int)
    cdef void _end_sentence(self, bint is_marked)
    cdef bint _is_markup(self, str line, int newline) except -1
    cdef bint _is_closed(self, str name, int position) except -1

cdef bint _may_be_escaped(str text, int start, int end) noexcept
@cython.locals(start=int, end=int)
cpdef list lines_before(Batch batch, int token)
@cython.locals(token=int)
cpdef dict markup_of(Batch batch)
