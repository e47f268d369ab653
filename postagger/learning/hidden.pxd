cimport cython

from postagger.learning.examples cimport Examples
from postagger.learning.memory cimport Memory, MemoryLearner
from postagger.learning.vectors cimport Descent, Vectors, blank

cdef float UNBOUNDED

@cython.final
cdef class HiddenLearner:
    cdef dict memory_arrays
    cdef float resting
    cdef readonly Descent embeddings, outputs
    cdef readonly MemoryLearner forward, backward
    cdef Vectors units, slopes
    cdef Examples examples
    cdef int first, length
    cdef void begin(self, Examples examples, int first, int length)
    cdef void activate(self, int position) noexcept
    cdef double score(self, int position, int tag) noexcept
    cdef void learn_output(self, int position, int tag, double gradient, double rate) noexcept
    cdef void learn_inputs(self, double rate) noexcept
    cpdef dict arrays(self, double scale)
