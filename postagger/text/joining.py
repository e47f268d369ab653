"""Joining tokens that were cut apart, in place."""

from postagger.core import hashing
from postagger.core.arrays import Ints
from postagger.core.batch import Batch


def join(batch: Batch, joints: Ints) -> None:
    """Make each of the rising `joints` one token with the token before it, in its sentence."""
    if joints.size == 0:
        return
    size = 0
    joint = 0
    first = 0
    for sentence in range(batch.sentence_count()):
        stop = batch.stop(sentence)
        for token in range(first, stop):
            if joint < joints.size and joints.items[joint] == token:
                joint += 1
                for position in range(batch.ends[size - 1], batch.ends[token]):
                    code = ord(batch.text[position])
                    batch.keys[size - 1] = hashing.combine(batch.keys[size - 1], code)
            else:
                batch.starts[size] = batch.starts[token]
                batch.keys[size] = batch.keys[token]
                size += 1
            batch.ends[size - 1] = batch.ends[token]
        batch.bounds.items[sentence + 1] = size
        first = stop
    batch.size = size
