cimport cython

from postagger.formats.marks cimport Mark
from postagger.formats.xml.elements cimport Role
from postagger.formats.xml.layout cimport Layout

cdef int START, END, WHOLE, TREE_DEPTH
cdef str BLANK_LINE

@cython.final
cdef class Element:
    cdef Role role
    cdef Mark start
    cdef str padding
    cdef bint has_text, is_guessed
    cdef list guesses

@cython.final
cdef class Walker:
    cdef Layout layout
    cdef list runs, marks, pieces, open, header
    cdef long long size, full, overfull, offset
    cdef public long long allowance
    cdef int header_depth
    @cython.locals(
        role=Role, parent=Element, is_html_head=bint, joins=bint, is_unknown=bint, is_guessed=bint,
        has_text=bint
    )
    cpdef on_start(self, str name, dict attributes)
    @cython.locals(element=Element, parent=Element)
    cpdef on_end(self, str name)
    @cython.locals(element=Element, mark=Mark)
    cpdef on_text(self, str text)
    @cython.locals(element=Element)
    cpdef void hand_over(self)
    @cython.locals(last=Mark)
    cdef bint _is_just_after(self, int kind) except -1
    cdef void _add_aside(self, str markup)
    cdef void _add_to_header(self, str piece)
    cdef Mark _add_mark(self, str line, int kind, str name, str padding)
    cdef void _count(self, Py_ssize_t size)

cdef str _start_tag(str name, dict attributes)
