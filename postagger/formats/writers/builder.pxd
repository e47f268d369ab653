cimport cython

from postagger.core.arrays cimport Ints
from postagger.core.batch cimport Batch
from postagger.core.columns cimport Column

ctypedef unsigned char* Bytes
ctypedef const unsigned char* ConstantBytes

ctypedef unsigned long long Eight

cdef unsigned int REPLACEMENT, NARROW
cdef Py_ssize_t WIDEST, SHORT, SPARSE

@cython.final
cdef class Builder:
    cdef bytearray store
    cdef Bytes data
    cdef Py_ssize_t capacity
    cdef readonly Py_ssize_t size
    cdef Py_ssize_t add(self, str text) except -1
    cdef inline Py_ssize_t add_byte(self, unsigned char byte) except -1
    cdef inline Py_ssize_t add_bytes(self, bytes piece) except -1
    @cython.locals(data=Bytes, source=ConstantBytes, shift=Py_ssize_t)
    cdef inline Py_ssize_t add_part(self, bytes piece, Py_ssize_t start, Py_ssize_t end) except -1
    @cython.locals(size=Py_ssize_t)
    cdef inline Py_ssize_t add_packed(self, Eight packed) except -1
    @cython.locals(data=Bytes, source=Bytes, size=Py_ssize_t, length=Py_ssize_t, first=Py_ssize_t)
    cdef inline bint add_short(self, Encoded encoded, int start, int end) except -1
    @cython.locals(data=Bytes, size=Py_ssize_t)
    cdef Py_ssize_t add_span(self, str text, int start, int end) except -1
    @cython.locals(data=Bytes, flags=ConstantBytes, size=Py_ssize_t, code="unsigned int")
    cdef inline bint add_plain(self, str text, int start, int end, bytes special) except -1
    @cython.locals(word=Cell, last=Cell, is_pair=bint)
    cdef Py_ssize_t add_rows(
        self, Batch batch, list cells, int first, int stop, unsigned char after
    ) except -1
    @cython.locals(cell=Cell)
    cdef inline Py_ssize_t add_row(self, Batch batch, list cells, int token) except -1
    @cython.locals(data=Bytes, rest="long long", length=int)
    cdef Py_ssize_t add_number(self, long long number, int digits=*) except -1
    @cython.locals(ten_thousandths=int)
    cdef Py_ssize_t add_probability(self, double probability) except -1
    cdef bytes since(self, Py_ssize_t start)
    cdef bytes take(self)
    cdef inline Py_ssize_t _reserve(self, Py_ssize_t length) except -1
    cdef void _grow(self, Py_ssize_t length)

@cython.locals(length=int)
cdef Py_ssize_t _encode(unsigned int code, Bytes data, Py_ssize_t size) noexcept

@cython.locals(packed=Eight, byte=Eight)
cdef Eight _packed(bytes piece) noexcept
@cython.locals(index=Py_ssize_t)
cdef void _store(Eight number, Bytes data, Py_ssize_t start) noexcept

@cython.final
cdef class Encoded:
    cdef Eight[::1] pieces
    cdef int[::1] starts
    cdef bytearray store
    cdef Bytes data
    @cython.locals(data=Bytes, size=Py_ssize_t, character=Py_UCS4, packed=Eight, position=Py_ssize_t)
    cdef void read(self, str text)

@cython.final
cdef class Cell:
    cdef readonly str field
    cdef readonly bint is_word
    cdef public bint is_coloured
    cdef bint is_encoded, is_wrapped
    cdef Encoded encoded
    cdef object escape
    cdef bytes special, before, after
    cdef dict escaped
    cdef list names, spelt
    cdef Eight[::1] packed
    cdef Ints values
    @cython.locals(column=Column)
    cpdef void start(self, Batch batch)
    cdef inline Py_ssize_t add(self, Builder out, Batch batch, int token) except -1
    @cython.locals(spelt=bytes)
    cdef inline Py_ssize_t add_value(self, Builder out, int token) except -1
    cdef inline Py_ssize_t add_text(self, Builder out, str text, int start, int end) except -1
    @cython.locals(name=str)
    cdef Py_ssize_t _add_new_value(self, Builder out, int value) except -1
    cdef str _escaped(self, str text)
