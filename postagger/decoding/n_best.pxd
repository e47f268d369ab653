cimport cython
from libc cimport math

cimport postagger.decoding.forward_backward as forward_backward
cimport postagger.decoding.viterbi as viterbi
from postagger.decoding.lattice cimport Lattice

@cython.locals(loss=double, hopeless=double, column=int, node=int, turn_column=int, tags=list)
cpdef list n_best(Lattice lattice, int count)
