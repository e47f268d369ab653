cimport postagger.decoding.forward_backward as forward_backward
from postagger.decoding.lattice cimport Lattice

cpdef double posterior(Lattice lattice) noexcept
cpdef double greedy(Lattice lattice) noexcept
cpdef double unigram(Lattice lattice) noexcept
