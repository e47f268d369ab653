"""Words with a space in them, such as `6 000`, where a corpus has those."""

from __future__ import annotations

from postagger.core import hashing
from postagger.core.arrays import Ints
from postagger.core.batch import Batch
from postagger.core.hashing import KeyIndex
from postagger.text import joining, vocabulary
from postagger.text.classifier import Classifier
from postagger.text.vocabulary import Vocabulary

SPACE = 32
SEEN, UNSEEN = 2.0, -0.5  # The prior log odds for a pair that the corpus has joined, and another.


class SpacedWords:
    """`pairs` has the keys of the pairs of words, and of shapes, that are worth asking about."""

    def __init__(self, pairs: KeyIndex, words: Vocabulary, classifier: Classifier) -> None:
        self.pairs = pairs
        self.words = words
        self.classifier = classifier

    def mend(self, batch: Batch) -> None:
        """Join tokens across a space, in a batch that has a sentence for each line."""
        joints = Ints()
        for line in range(batch.sentence_count()):
            for token in range(batch.first(line) + 1, batch.stop(line)):
                if self._is_open(batch, token):
                    goes_on = joints.size > 0 and joints.items[joints.size - 1] == token - 1
                    if self._joins(batch, token, line, goes_on):
                        joints.append(token)
        joining.join(batch, joints)

    def _is_open(self, batch: Batch, token: int) -> bool:
        if not follows_space(batch, token):
            return False
        is_seen = self.pairs.find(pair_key(batch, token)) >= 0
        return is_seen or self.pairs.find(shapes_key(batch, token)) >= 0

    def _joins(self, batch: Batch, token: int, line: int, goes_on: bool) -> bool:
        classifier = self.classifier
        shapes = shapes_key(batch, token)
        before = vocabulary.small_key(batch, token - 1)
        after = vocabulary.small_key(batch, token)
        earlier = token - 2 if token - 2 >= batch.first(line) else -1
        later = token + 1 if token + 1 < batch.stop(line) else -1
        familiar = self._familiarity(batch, token - 1, token)
        classifier.begin()
        classifier.note(shapes, goes_on)
        classifier.note(before, after)
        classifier.note(shapes, before)
        classifier.note(shapes, after)
        classifier.note(shapes, _shape(batch, earlier), _shape(batch, later))
        classifier.note(familiar, goes_on, self._familiarity(batch, token, later))
        classifier.note(familiar, self._alone(before), self._alone(after))
        classifier.note(familiar, self.words.word_class(before), self.words.word_class(after))
        return classifier.decide(SEEN if familiar > 0 else UNSEEN, batch.starts[token])

    def _familiarity(self, batch: Batch, token: int, following: int) -> int:
        """How often two tokens were one word, leaving out this time if it is in training."""
        if following < 0 or not follows_space(batch, following):
            return 0
        count = self.words.count(pair_key(batch, following))
        answers = self.classifier.answers
        if answers is not None and answers[batch.starts[following]]:
            count -= 1
        return min(vocabulary.magnitude(count), 3)

    def _alone(self, key: int) -> int:
        return vocabulary.magnitude(self.words.count(key)) // 2


def follows_space(batch: Batch, token: int) -> bool:
    end = batch.ends[token - 1]
    return batch.starts[token] == end + 1 and batch.text[end] in " \u00a0\u2009\u202f"


def pair_key(batch: Batch, token: int) -> int:
    """The key of the word that a token would make with the one before it."""
    key = hashing.combine(batch.keys[token - 1], SPACE)
    for position in range(batch.starts[token], batch.ends[token]):
        key = hashing.combine(key, ord(batch.text[position]))
    return key


def shapes_key(batch: Batch, token: int) -> int:
    return hashing.combine(hashing.number_key(_shape(batch, token - 1)), _shape(batch, token))


def _shape(batch: Batch, token: int) -> int:
    """A number's is how many digits it starts with. Any other's is its case, or its first mark."""
    if token < 0:
        return 0
    start = batch.starts[token]
    initial = batch.text[start]
    if initial.isalpha():
        return 6 + initial.isupper()
    digits = 0
    while digits < min(5, batch.ends[token] - start) and batch.text[start + digits].isdigit():
        digits += 1
    return digits if digits > 0 else SPACE + ord(initial)
