cimport cython
from libc cimport math

@cython.locals(steps="signed char[::1]")
cpdef in_steps(float[::1] weights, double step)
@cython.locals(weights="float[::1]")
cpdef from_steps(signed char[::1] steps, double step)
