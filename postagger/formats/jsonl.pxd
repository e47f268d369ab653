cimport cython

from postagger.formats.builder cimport TextBuilder
from postagger.core.batch cimport Batch

@cython.locals(is_open=bint)
cdef void _write(
    TextBuilder out, Batch batch, list names, long long offset, bint resumes, int finished
)
cdef void _add_escaped(TextBuilder out, str text, int start, int end)
cdef void _add_probabilities(TextBuilder out, Batch batch, int token)
