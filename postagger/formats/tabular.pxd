cpdef int line_end(str text, int position) noexcept
cpdef int cell_end(str text, int position) noexcept
cpdef int skip_cells(str text, int position, int count) noexcept
cpdef int trim_end(str text, int start, int end) noexcept
cpdef int skip_spaces(str text, int position) noexcept
