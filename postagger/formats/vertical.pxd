cimport cython

from postagger.batch cimport Batch
from postagger.formats cimport fields
from postagger.formats.builder cimport TextBuilder
from postagger.tagging cimport Tagging

cdef Batch _parse(block, str text, bint keep_tags)
cdef void _write(TextBuilder out, Tagging tagging, list names, int finished)
cdef str _insert_tags(TextBuilder out, Tagging tagging, list names, bint keep_tags)
cdef void _add_columns(TextBuilder out, Tagging tagging, list names, int token)
