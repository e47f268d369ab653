from postagger.decoding.lattice cimport Lattice

cdef int BOUNDARY

cpdef double viterbi(Lattice lattice) noexcept
