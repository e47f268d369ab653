cimport cython

from postagger.batch cimport Batch
from postagger.formats.builder cimport TextBuilder
from postagger.tagging cimport Tagging

@cython.locals(slash=int)
cdef Batch _without_tags(Batch tokens)
cdef bint _has_space(str text, int start, int end) noexcept
@cython.locals(has_markup=bint, has_spaces=bint, spaced=bint, end=int)
cdef void _write(
    TextBuilder out, Tagging tagging, list names, str source, bint resumes, int finished
)
cdef void _copy_markup(TextBuilder out, str gap, bint after_token, str separator)
cpdef void add_token(sentence, str token, str separator, line)
cpdef str unescape(str word)
