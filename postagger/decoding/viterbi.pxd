from postagger.decoding.lattice cimport Lattice

cdef double IMPOSSIBLE

cpdef double viterbi(Lattice lattice) noexcept
