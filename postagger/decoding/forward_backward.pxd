from libc cimport math

from postagger.decoding.lattice cimport Lattice

cdef double IMPOSSIBLE

cpdef double forward(Lattice lattice) noexcept
cpdef double backward(Lattice lattice) noexcept
cpdef double forward_backward(Lattice lattice) noexcept
cpdef double node_posterior(Lattice lattice, int node) noexcept
cpdef double edge_posterior(Lattice lattice, int previous, int node) noexcept
cdef double _log_sum(Lattice lattice, int count) noexcept
