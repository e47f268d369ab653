cimport cython

from postagger.core.batch cimport Batch
from postagger.formats cimport fields
from postagger.formats.builder cimport TextBuilder

cdef Batch _parse(block, str text, bint keep_tags)
cdef void _write(TextBuilder out, Batch batch, list names, int finished)
cdef str _insert_tags(TextBuilder out, Batch batch, list names, bint keep_tags)
cdef void _add_columns(TextBuilder out, Batch batch, list names, int token)
