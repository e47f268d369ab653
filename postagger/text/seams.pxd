cimport cython

cimport postagger.core.hashing as hashing
from postagger.core.hashing cimport Key
cimport postagger.text.symbols as symbols
from postagger.text.classifier cimport Classifier

cdef double PRIOR, CAUTION
cdef int LETTER, CAPITAL, DIGIT

cdef bint is_open(str plain, int position) noexcept
@cython.locals(prior=double)
cdef double describe(Classifier classifier, str plain, int position, bint is_cut) noexcept
cdef bint _is_fraction_bar(str plain, int position) noexcept
@cython.locals(character=Py_UCS4)
cdef int _class_at(str plain, int position) noexcept
@cython.locals(before=Py_UCS4, after=Py_UCS4)
cdef bint _is_inside_piece(str plain, int position) noexcept
@cython.locals(start=int)
cdef int _piece_start(str plain, int end) noexcept
@cython.locals(end=int)
cdef int _piece_end(str plain, int start) noexcept
@cython.locals(character=Py_UCS4, code=int, is_digit=bint)
cdef Key _piece_key(str plain, int start, int end) noexcept
