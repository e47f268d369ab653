cimport cython

cimport postagger.core.hashing as hashing
from postagger.model.tables cimport Table
from postagger.model.tally cimport Tally
cimport postagger.text.vocabulary as vocabulary
from postagger.text.vocabulary cimport Vocabulary

cdef double MOST
cdef int SHORTEST_STEM, LONGEST_STEM

@cython.locals(counts="int[::1]", tags="unsigned short[::1]")
cpdef Vocabulary vocabulary_of(Table forms)
@cython.locals(tally=Tally, row=int, length=int)
cpdef Vocabulary stems_of(list words, Vocabulary known)
