cdef str _label(cells, Py_ssize_t column)
cdef str _cell(list cells, Py_ssize_t column)
