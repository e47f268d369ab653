cimport cython

from postagger.corpus.builder cimport SentenceBuilder

cpdef list split_tokens(str line)
@cython.locals(cut=Py_ssize_t, word=str)
cpdef void add_token(SentenceBuilder builder, str token, str separator, line)
cdef void _add_line(SentenceBuilder builder, str line, str separator, number)
