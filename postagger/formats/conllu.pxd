cimport cython

from postagger.core.batch cimport Batch
from postagger.formats cimport fields
from postagger.formats.builder cimport TextBuilder

cdef int FORM, MISC

@cython.locals(is_word=bint)
cdef Batch _parse(block, str text, int kept)
cdef void _add_word(block, Batch batch, int form, int kept)
@cython.locals(before_tag=str, after_tag=str)
cdef void _write(TextBuilder out, Batch batch, list names, int column)
cdef bint _touches_next(Batch batch, int token) noexcept
cdef void _replace_tags(TextBuilder out, Batch batch, list names, int column)
cdef str _without_probabilities(str misc)
cdef void _add_misc(TextBuilder out, Batch batch, int token, str misc)
