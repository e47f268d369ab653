cimport cython

from postagger.core cimport hashing
from postagger.core.arrays cimport Ints
from postagger.core.hashing cimport Key
from postagger.model.crf.traits cimport Traits
from postagger.model.entries cimport Entries

cdef int PARTS, REACH, EDGE
cdef Key SPACING

@cython.final
cdef class Features:
    cdef Entries entries
    cdef Traits traits
    cdef Key slot_count
    cdef int row_length
    cdef int[::1] word_traits, kept_traits, part_traits, part_places, template_parts
    cdef int[::1] landmark_bits, landmark_sides, landmark_rows, place_rows, part_values
    cdef int[::1] word_slots, context_slots
    cdef Ints kept, rows
    cdef void clear(self)
    @cython.locals(key=Key)
    cdef void describe_newest(self)
    @cython.locals(is_inside=bint)
    cdef void survey(self)
    @cython.locals(key=Key)
    cdef void find_context_slots(self, int position) noexcept
    cdef inline void _find_places(self, int position) noexcept
    cdef void _find_landmarks(self, int landmark, int length) noexcept
    cdef inline int _slot(self, Key key) noexcept

cdef Key _mixed(Key key, Key trait) noexcept
