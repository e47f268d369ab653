cimport cython
from libc cimport math

cimport postagger.core.hashing as hashing
from postagger.core.batch cimport Batch
from postagger.core.hashing cimport Key, KeyIndex
cimport postagger.text.spelling as spelling
cimport postagger.text.vocabulary as vocabulary
from postagger.text.classifier cimport Classifier
from postagger.text.readings cimport Reading, Readings
from postagger.text.vocabulary cimport Vocabulary
from postagger.text.whole_words cimport WholeWords

cdef int CACHE_TOKENS
cdef Key SIEVE
cdef double SURE, CAUTION

@cython.final
cdef class Multiwords:
    cdef Readings readings
    cdef list clitics, entries
    cdef Vocabulary words, stems
    cdef Classifier classifier
    cdef WholeWords whole_words
    cdef bint is_open_ended
    cdef KeyIndex index
    cdef signed char[::1] sieve
    cdef int host, clitic_count, capacity
    @cython.locals(batch=Batch, may_be_listed=bint, entry=int)
    cpdef Batch expand(self, Batch written)
    @cython.locals(reading=Reading, is_right=bint)
    cpdef void teach(self, Batch written, dict answers)
    cdef inline int _entry(self, Batch written, int token) except? -2
    @cython.locals(reading=Reading, best=Reading, best_score=double)
    cdef bint _add_words(self, Batch batch, Batch written, int token, int line, int entry) except -1
    cdef double _leaning(self, Reading reading) noexcept
    @cython.locals(seen=int, whole=int, counts=int, host_count=int, host_class=int, own_stem=bint)
    @cython.locals(stem_count=int, stem_class=int, longer_count=int, longer_class=int, is_capital=bint)
    cdef double _describe(self, Batch batch, int token, int line, Reading reading, bint is_it, bint is_whole) except? 0
    cdef void _note_spelling(self, Reading reading, int guest)
    @cython.locals(before=Key, earlier=Key, after=Key)
    cdef void _note_context(self, Batch batch, int token, int line, Reading reading, int host_class, int guest)
    cdef list _readings_of(self, str written)
    cdef int _remember(self, Key key, list readings) except -1
    cdef void _clear(self)

cdef int _few(int count) noexcept
cdef list _spellings(str form)
@cython.locals(word=str, first=str)
cdef void _spell_out(Batch batch, int start, int end, tuple words)
cdef Key _last_letters(Batch batch, int token) noexcept
