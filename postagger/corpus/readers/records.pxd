cdef list _cells(dict token, list header)
cdef str _cell(value)
