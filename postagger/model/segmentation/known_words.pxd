cimport cython

from postagger.model.tables cimport Table
from postagger.text.vocabulary cimport Vocabulary

cdef double MOST

@cython.locals(counts="int[::1]", tags="unsigned short[::1]")
cpdef Vocabulary vocabulary_of(Table forms)
