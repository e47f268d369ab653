cimport cython

from postagger.core.arrays cimport Ints
from postagger.core.batch cimport Batch
from postagger.core.columns cimport Column

ctypedef unsigned char* Bytes
ctypedef const unsigned char* ConstantBytes

cdef unsigned int REPLACEMENT, NARROW
cdef Py_ssize_t WIDEST, CHUNK, SPARSE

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
    @cython.locals(data=Bytes, size=Py_ssize_t, done=Py_ssize_t, index=Py_ssize_t)
    @cython.locals(chunk="unsigned char[16]")
    cdef inline Py_ssize_t add_chunks(self, Bytes source, Py_ssize_t start, Py_ssize_t length) except -1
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

@cython.final
cdef class Encoded:
    cdef bytes special
    cdef int[::1] pieces, starts
    cdef bytearray store
    cdef Bytes data
    @cython.locals(data=Bytes, size=Py_ssize_t, character=Py_UCS4, position=Py_ssize_t)
    cdef void read(self, str text)
    @cython.locals(is_plain=bint)
    cdef void _make_pieces(self)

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
    cdef list names
    cdef Builder spelt
    cdef int[::1] spans
    cdef Ints values
    @cython.locals(column=Column, is_dense=bint)
    cpdef void start(self, Batch batch)
    cdef inline Py_ssize_t add(self, Builder out, Batch batch, int token) except -1
    cdef inline Py_ssize_t add_value(self, Builder out, int token) except -1
    cdef inline Py_ssize_t add_text(self, Builder out, str text, int start, int end) except -1
    @cython.locals(name=str)
    cdef void _spell(self, int value)
    cdef str _escaped(self, str text)
