cimport cython

from postagger.core.batch cimport Batch
from postagger.formats.marks cimport Mark

@cython.locals(mark=Mark)
cdef list _sentence_tags(marks)
@cython.locals(token=int, sentence=int, later=int, edge=Mark)
cdef void _follow_sentences(Batch batch, list edges, int depth)
