cimport cython

from postagger.core.batch cimport Batch
from postagger.decoding cimport forward_backward
from postagger.model.counts cimport Counts
from postagger.model.hmm.scorer cimport HmmScorer

cdef double FAINTEST, IMPOSSIBLE

cdef void _add_expected(Counts counts, HmmScorer scorer, Batch batch, int sentence)
