cimport cython
from libc cimport math

from postagger.decoding cimport forward_backward
from postagger.decoding cimport viterbi
from postagger.decoding.lattice cimport Lattice

@cython.locals(loss=double, hopeless=double, column=int, node=int, turn_column=int, tags=list)
cpdef list n_best(Lattice lattice, int count)
