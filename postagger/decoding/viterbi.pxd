from postagger.decoding.lattice cimport Lattice

cpdef double viterbi(Lattice lattice) noexcept
