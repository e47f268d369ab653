cimport cython

@cython.final
cdef class Role:
    cdef readonly str local_name, end_tag, padding
    cdef readonly bint is_known, is_prose, has_text
