cimport cython

cimport postagger.core.hashing as hashing
from postagger.core.arrays cimport Ints
from postagger.core.hashing cimport Key
from postagger.model.crf.traits cimport Traits
from postagger.model.entries cimport Entries

cdef int PARTS, REACH, EDGE, MOST_ITEMS
cdef Key SPACING

@cython.final
cdef class Features:
    cdef Entries entries
    cdef Traits traits
    cdef Key slot_count, input_rows
    cdef Py_ssize_t row_length, template_count, place_count
    cdef int touched
    cdef int[::1] word_traits, kept_traits, part_traits, part_places
    cdef int[::1] cue_traits, cue_rows, input_traits, input_places, word_slots
    cdef Ints kept, contested, sentences, padded, neighbours, context_slots, cues
    cdef void clear(self)
    @cython.locals(key=Key)
    cdef void describe_newest(self)
    cdef void survey(self)
    cdef int input_row(self, int number, int entry) noexcept
    @cython.locals(count=int, touched=int)
    cdef void _find_contested(self)
    @cython.locals(row=Py_ssize_t, furthest=Py_ssize_t, place=Py_ssize_t)
    cdef void _find_neighbours(self)
    @cython.locals(key=Key)
    cdef void _find_cues(self)
    @cython.locals(key=Key, token=Py_ssize_t)
    cdef void _find_context_slots(self)
    cdef inline (Py_ssize_t, Py_ssize_t) _part(self, Py_ssize_t template, int part) noexcept

cdef int _scaled(Key key, Key count) noexcept
cdef Key _mixed(Key key, Key trait) noexcept
@cython.locals(all_bits=Key)
cdef Key _wrapped(Key number) noexcept
