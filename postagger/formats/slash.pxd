cimport cython

from postagger.core.batch cimport Batch
from postagger.formats.builder cimport TextBuilder

@cython.locals(slash=int)
cdef Batch _without_tags(Batch tokens)
cdef bint _has_space(str text, int start, int end) noexcept
@cython.locals(has_markup=bint, has_spaces=bint, spaced=bint, end=int)
cdef void _write(
    TextBuilder out, Batch batch, list names, str source, bint resumes, int finished
)
cdef void _copy_markup(TextBuilder out, str gap, bint after_token, str separator)
