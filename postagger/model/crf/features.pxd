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
    cdef Key slot_count, input_rows
    cdef int row_length
    cdef int[::1] word_traits, kept_traits, part_traits, part_places, template_parts
    cdef int[::1] cue_traits, cue_rows, place_rows, part_values
    cdef int[::1] word_slots, context_slots, inputs
    cdef Ints kept, rows, cues
    cdef void clear(self)
    @cython.locals(key=Key)
    cdef void describe_newest(self)
    @cython.locals(is_inside=bint, key=Key)
    cdef void survey(self)
    @cython.locals(key=Key)
    cdef void find_context_slots(self, int position) noexcept
    cdef inline void _find_places(self, int position) noexcept

cdef int _scaled(Key key, Key count) noexcept
cdef Key _mixed(Key key, Key trait) noexcept
