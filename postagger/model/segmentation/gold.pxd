cimport cython

from postagger.core.arrays cimport Ints
cimport postagger.text.spelling as spelling
cimport postagger.text.vocabulary as vocabulary

@cython.final
cdef class GoldText:
    cdef set contractions
    cdef readonly bytearray cuts, joints, starts
    cdef readonly dict multiwords, tags
    cdef readonly int sentences
    cdef int words
    cdef readonly str text
    cdef object touching
    cdef dict scripts
    @cython.locals(form=str, word=int, first=int, start=int, end=int, inside=int, last=Py_UCS4)
    cdef void _mark(self, example, list forms, Ints starts, int origin)
    cdef void _mark_multiword(self, str form, tuple words, int start)
    cdef void _count_script(self, str before, str initial, bint touches)

cpdef tuple multiword_of(str form, tuple words)
cdef str _small(str word)
cdef list _written(example)
cdef str _text_of(example)
@cython.locals(form=str, position=int, starts=Ints)
cdef Ints _starts_in(str text, list forms)
