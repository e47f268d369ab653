cimport cython

cdef frozenset PLACEHOLDERS

@cython.final
cdef class SeenTag:
    cdef readonly str tag, place
    cdef readonly Py_ssize_t count

@cython.final
cdef class SentenceBuilder:
    cdef str source
    cdef dict seen, checked
    cdef object spell, problem
    cdef Py_ssize_t word_column, tag_column, longest
    cdef readonly Py_ssize_t width
    cdef list field_names, field_columns, pairs, lines, values
    cdef bint blank_is_tag
    @cython.locals(seen=SeenTag)
    cpdef bint add(self, str word, str written_tag, line) except -1
    @cython.locals(index=Py_ssize_t, word=str)
    cpdef void add_row(self, list cells, line)
    cpdef void reject(self, line, str problem)
    cpdef Py_ssize_t size(self)
    @cython.locals(index=Py_ssize_t)
    cpdef take(self)
    cdef void _start(self)
    cdef SeenTag _check(self, str word, str written_tag, line)

cdef str _meaning(str placeholder, str field, str word)
