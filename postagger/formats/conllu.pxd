cimport cython

from postagger.core.batch cimport Batch
cimport postagger.formats.tabular as tabular

cdef int FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC

@cython.locals(is_word=bint)
cdef Batch _parse(block, str text, int kept)
cdef void _add_word(block, Batch batch, int form, int kept)
