cimport cython

cimport postagger.core.hashing as hashing
from postagger.core.arrays cimport Ints
from postagger.core.batch cimport Batch

@cython.locals(size=int, joint=int, first=int, code=int)
cpdef void join(Batch batch, Ints joints) noexcept
