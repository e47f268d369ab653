cimport cython

from postagger.formats.builder cimport TextBuilder
from postagger.tagging cimport Tagging

@cython.locals(is_open=bint)
cdef void _write(
    TextBuilder out, Tagging tagging, list names, long long offset, bint resumes, int finished
)
cdef void _add_escaped(TextBuilder out, str text, int start, int end)
cdef void _add_probabilities(TextBuilder out, Tagging tagging, int token)
