cimport cython

@cython.locals(count=int, character=Py_UCS4)
cpdef int count_newlines(str text) except -1
