cimport cython

ctypedef unsigned char* Bytes
ctypedef const unsigned char* ConstantBytes

cdef unsigned int REPLACEMENT
cdef Py_ssize_t WIDEST

@cython.final
cdef class Builder:
    cdef bytearray data
    cdef readonly Py_ssize_t size
    cpdef Py_ssize_t add(self, str text) except -1
    @cython.locals(data=Bytes)
    cpdef Py_ssize_t add_byte(self, unsigned char byte) except -1
    cpdef Py_ssize_t add_bytes(self, bytes piece) except -1
    @cython.locals(data=Bytes, source=ConstantBytes, shift=Py_ssize_t)
    cpdef Py_ssize_t add_part(self, bytes piece, Py_ssize_t start, Py_ssize_t end) except -1
    cpdef Py_ssize_t add_span(self, str text, int start, int end) except -1
    @cython.locals(data=Bytes, flags=ConstantBytes, size=Py_ssize_t, code="unsigned int")
    cpdef bint add_plain(self, str text, int start, int end, bytes special) except -1
    @cython.locals(data=Bytes, rest="long long", length=int)
    cpdef Py_ssize_t add_number(self, long long number, int digits=*) except -1
    @cython.locals(ten_thousandths=int)
    cpdef Py_ssize_t add_probability(self, double probability) except -1
    @cython.locals(data=Bytes)
    cpdef bytes since(self, Py_ssize_t start)
    cpdef bytes take(self)
    @cython.locals(flags=ConstantBytes, code="unsigned int")
    cdef bint _add_rest(
        self, str text, int start, int end, bytes special, Py_ssize_t size
    ) except -1
    @cython.locals(data=Bytes, size=Py_ssize_t, length=int)
    cdef inline void _put(self, unsigned int code) noexcept
    cdef inline Py_ssize_t _reserve(self, Py_ssize_t length) except -1
