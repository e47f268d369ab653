cdef list _pieces(str line)
