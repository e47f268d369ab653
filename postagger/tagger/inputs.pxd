cimport cython

cdef Py_ssize_t SENTENCE_CHARACTERS

cpdef str string(value, str what)
@cython.locals(listed=list)
cpdef list sentence(words)
@cython.locals(group=list, listed=list, characters=Py_ssize_t)
cpdef list some_sentences(remaining)
@cython.locals(characters=Py_ssize_t, plain=str)
cdef Py_ssize_t _add_words(list listed, words) except -1
