cimport cython

from postagger.core.batch cimport Batch
cimport postagger.decoding.forward_backward as forward_backward
from postagger.model.counts cimport Counts
from postagger.model.hmm.scorer cimport HmmScorer

cdef double FAINTEST, IMPOSSIBLE

@cython.locals(pairs="int[::1]")
cdef void _add_expected(Counts counts, HmmScorer scorer, Batch batch, int sentence)
