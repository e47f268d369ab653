cimport cython
from libc cimport math

cimport postagger.core.hashing as hashing
from postagger.core.arrays cimport Ints
from postagger.core.hashing cimport Key
cimport postagger.model.fields.edits as edits
cimport postagger.model.fields.guesser as guesser
cimport postagger.model.fields.ranker as ranking
from postagger.model.fields.edits cimport Edit
from postagger.model.fields.guesser cimport Guesser
from postagger.model.fields.listing cimport Listing
from postagger.model.fields.ranker cimport Ranker
from postagger.model.fields.words cimport Words
cimport postagger.text.spelling as spelling

cdef int MOST_SENSES

cpdef Key form_key(str lower, int tag) noexcept
cpdef Key spelling_key(str written, int tag, int edit) noexcept
@cython.locals(has_letters=bint, character=Py_UCS4)
cpdef bint is_left_whole(str written) except -1
@cython.locals(follows_stop=bint, character=Py_UCS4)
cdef bint is_file_name(str written) except -1

@cython.final
cdef class Lemmatiser:
    cdef readonly Words words
    cdef readonly Ranker ranker
    cdef readonly Guesser guesser
    cdef readonly Listing forms, spellings
    cdef readonly list spelt
    @cython.locals(words=Words, entry=int, new=int, sentence=int, token=int)
    cpdef void choose(self, Ints bounds)
    @cython.locals(words=Words, edit=Edit, cell=int, sense=int)
    cpdef void complete(self, int entry)
    @cython.locals(words=Words, ahead=int)
    cpdef void weigh_senses(self, int token, int entry)
    @cython.locals(rank=int)
    cpdef int rank_of(self, int entry, str lemma) except -2
    cpdef str spell(self, str written, str spelt, str lower, int tag, int edit)
    @cython.locals(words=Words, written=str)
    cdef void _apply(self, int entry, str lower, int number)
