cimport cython

from postagger.core.arrays cimport Ints
from postagger.core.batch cimport Batch
from postagger.core.columns cimport Column

@cython.final
cdef class Sheet:
    cdef Batch batch
    cdef Py_ssize_t offset
    cdef int sentence
    cdef Column tag, lemma, upos, xpos, feats
    @cython.locals(token=int)
    cpdef void add_text(self, list sentences, Py_ssize_t origin, Py_ssize_t end)
    @cython.locals(token=int, word=str)
    cpdef list of_words(self, list words)
    cdef _word(self, int token, start, end)
    cdef _empty_word(self)

@cython.locals(places="int[::1]", values="int[::1]", token=int, value=int)
cdef tuple _packed(Column column)
@cython.locals(values=Ints, token=int)
cdef Column _unpacked(list names, int[::1] numbers)
@cython.locals(batch=Batch, sentence=int, token=int)
cpdef Sheet _restore(str text, int[::1] starts, int[::1] ends, int[::1] bounds, dict respelt, dict columns, Py_ssize_t offset)
