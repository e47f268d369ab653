cimport cython
from libc cimport math

cimport postagger.core.hashing as hashing
from postagger.core.arrays cimport Doubles, Ints
cimport postagger.decoding.forward_backward as forward_backward
from postagger.decoding.lattice cimport Lattice
from postagger.core.hashing cimport Key
from postagger.learning.examples cimport Examples
from postagger.learning.hidden cimport HiddenLearner

cdef int BOUNDARY, NO_BONUS
cdef double NEGLIGIBLE, SQUARES_FLOOR

@cython.final
cdef class Learner:
    cdef readonly Examples examples
    cdef int width, alike
    cdef public HiddenLearner hidden
    cdef double dropout
    cdef readonly float[::1] weights, weight_squares
    cdef readonly double[::1] transitions, transition_squares
    cdef readonly Lattice lattice
    cdef double[::1] paces
    cdef Key draws
    cdef Ints kept, kept_bounds, answer_nodes, steps
    cdef Doubles step_gradients
    cpdef double loss(self, int sentence) except? -1
    @cython.locals(is_right=bint)
    cpdef double node_gradient(self, int column, int node) noexcept
    @cython.locals(is_right=bint)
    cpdef double edge_gradient(self, int column, int previous, int node) noexcept
    cpdef double learn(self, int sentence, double rate) except? -1
    cpdef dict arrays(self, double scale)
    cpdef void resume(self, dict arrays, int width, double scale, double pace)
    cdef inline void _update_weights(self, int position, int tag, double gradient, double rate) noexcept
    @cython.locals(is_contested=bint)
    cdef void _build_lattice(self, int sentence)
    cdef void _keep_features(self, int token)
    cdef inline bint _drops(self) noexcept

cdef double _adagrad(double rate, double gradient, double squares) noexcept
