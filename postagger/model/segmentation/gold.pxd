cimport cython

from postagger.text cimport spelling
from postagger.text cimport vocabulary

@cython.final
cdef class GoldText:
    cdef set contractions
    cdef readonly bytearray cuts, joints, starts
    cdef readonly dict multiwords, tags
    cdef readonly int sentences
    cdef readonly str text
    cdef object touching
    cdef dict scripts
    @cython.locals(form=str, position=int, start=int, inside=int, last=Py_UCS4)
    cdef void _mark(self, example, str text, int origin)
    cdef void _mark_multiword(self, str form, tuple words, int start)
    cdef void _count_script(self, str before, str initial, bint touches)

cpdef tuple multiword_of(str form, tuple words)
cdef str _small(str word)
cdef list _tokens(example)
cdef str _text_of(example)
@cython.locals(form=str, position=int)
cdef bint _spells(example, str text) except -1
