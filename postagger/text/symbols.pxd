cimport cython

cdef tuple SCHEMES
cdef int LONGEST_MAILBOX, LONGEST_ENTITY

@cython.locals(position=int, end=int, character=Py_UCS4, head=str)
cdef int url_end(str plain, int start) except -1
@cython.locals(position=int, end=int)
cdef int email_end(str plain, int start) noexcept
@cython.locals(end=int)
cdef int handle_end(str plain, int start) noexcept
cdef int entity_end(str plain, int start) except -1
@cython.locals(position=int, end=int)
cdef int emoticon_end(str plain, int start) noexcept
@cython.locals(end=int)
cdef int run_end(str plain, int start) noexcept
cdef bint is_terminal(Py_UCS4 character) noexcept
cdef bint is_alphanumeric(Py_UCS4 character) noexcept
cdef bint is_word_character(Py_UCS4 character) noexcept
cdef Py_UCS4 at(str plain, int position) noexcept
