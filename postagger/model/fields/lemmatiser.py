"""Lemmas: a word is looked up with its tag, or else guessed. Context settles only between the
lemmas that one word has had under one tag, as "be" and "have" for "'s".
"""

from __future__ import annotations

import math

from postagger.core import hashing
from postagger.core.arrays import Ints
from postagger.errors import require
from postagger.model.fields import edits, guesser
from postagger.model.fields import ranker as ranking
from postagger.model.fields.edits import Edit
from postagger.model.fields.guesser import Guesser
from postagger.model.fields.listing import Listing
from postagger.model.fields.parts import section, unpacked
from postagger.model.fields.ranker import Ranker
from postagger.model.fields.words import Words
from postagger.model.parameters import Part
from postagger.text import spelling

MOST_SENSES = 4


def form_key(lower: str, tag: int) -> int:
    return ranking.feature(0, hashing.word_key(lower), tag, 0)


def spelling_key(written: str, tag: int, edit: int) -> int:
    return ranking.feature(0, hashing.word_key(written), tag, edit)


def is_left_whole(written: str) -> bool:
    """Whether no guess may touch a word: it has no letters, or is an address, handle or path."""
    has_letters = False
    for character in written:
        if character in "@#/\\":
            return True
        has_letters = has_letters or character.isalpha()
    return not has_letters or written.startswith("www.")


def is_file_name(written: str) -> bool:
    """Such a word is not inflected, though its lemma may have other capitals."""
    follows_stop = False
    for character in written:
        if character == "_" or (follows_stop and character.islower()):
            return True
        follows_stop = character == "."
    return False


class Lemmatiser:
    """`forms` lists edits by word and tag. `spellings` lists the lemmas whose capitals or
    typography the guesser would get wrong.
    """

    def __init__(self, part: Part, words: Words) -> None:
        self.words = words
        self.ranker = Ranker(section(part, "weights", "h"))
        self.guesser = Guesser(part, self.ranker)
        self.forms = Listing(section(part, "forms", "Q"), len(self.guesser.edits))
        self.spelt = [lemma for (lemma,) in unpacked(part, "spelt", [str])]
        require(all(self.spelt), "an empty lemma")
        self.spellings = Listing(section(part, "spellings", "Q"), len(self.spelt))

    def choose(self, bounds: Ints) -> None:
        """Give each token of these sentences the entry that has its lemma."""
        words = self.words
        entry = words.size() - 1
        while entry > 0 and words.edits.items[entry] < 0:
            entry -= 1
        for new in range(entry + 1, words.size()):
            self.complete(new)
        for sentence in range(bounds.size - 1):
            words.enter(bounds.items[sentence], bounds.items[sentence + 1])
            for token in range(words.first, words.stop):
                entry = words.tokens.items[token]
                if words.rivals.items[entry] > 0:
                    self.weigh_senses(token, entry)
                    words.tokens.items[token] = words.sense(entry, self.ranker.best())

    def complete(self, entry: int) -> None:
        """Give an entry its commonest lemma, and add an entry for each other one."""
        words = self.words
        tag = words.tags.items[entry]
        lower = edits.lowered(words.spelt[entry], self.guesser.dotless)
        first = self.forms.find(form_key(lower, tag))
        for cell in range(first, min(self.forms.stop, first + MOST_SENSES)):
            edit: Edit = self.guesser.edits[self.forms.label(cell)]
            if edit.fits(lower):
                sense = entry if words.edits.items[entry] < 0 else words.add_rival(entry)
                if self.forms.stop > first + 1:
                    words.counts.items[sense] = self.forms.count(cell)
                self._apply(sense, lower, self.forms.label(cell))
        if words.edits.items[entry] >= 0:
            return
        if is_left_whole(words.written[entry]):
            words.edits.items[entry] = 0
        elif is_file_name(words.written[entry]):
            self._apply(entry, lower, 0)
        else:
            self._apply(entry, lower, self.guesser.guess_edit(lower, tag))

    def weigh_senses(self, token: int, entry: int) -> None:
        """Have the ranker score an entry and its rivals, for a token of the sentence at hand."""
        words = self.words
        self.ranker.begin()
        words.share_neighbours(self.ranker, token)
        words.share_surroundings(self.ranker, token)
        for ahead in range(1, 3):  # A coarse tag does not tell "'s taken" from "'s taking".
            following = words.spelt[words.entry_at(token + ahead)]
            ending = guesser.ending_key(words.tag_at(token + ahead), following, 2)
            self.ranker.share(ranking.feature(3, ending, words.key_at(token), ahead))
        while entry > 0:
            bit = self.ranker.add_candidate(math.log(words.counts.items[entry] + 0.5))
            self.ranker.weigh_shared(words.edits.items[entry], bit)
            entry = words.rivals.items[entry]

    def rank_of(self, entry: int, lemma: str) -> int:
        """Which of a word's senses has this lemma in some casing, from 0, or -1 if none has."""
        rank = 0
        while entry > 0 and spelling.fold(self.words.lemmas[entry]) != spelling.fold(lemma):
            entry = self.words.rivals.items[entry]
            rank += 1
        return rank if entry > 0 else -1

    def spell(self, written: str, spelt: str, lower: str, tag: int, edit: int) -> str:
        """The lemma that an edit makes, with the capitals that the guesser gives it."""
        lemma = self.guesser.guess_casing(spelt, lower, tag, self.guesser.edits[edit])
        if lemma == spelt != written and not written.isascii():
            return edits.tidied(written) or written
        return lemma

    def _apply(self, entry: int, lower: str, number: int) -> None:
        words = self.words
        tag = words.tags.items[entry]
        written = words.written[entry]
        words.edits.items[entry] = number
        cell = self.spellings.find(spelling_key(written, tag, number))
        if cell < self.spellings.stop:
            words.lemmas[entry] = self.spelt[self.spellings.label(cell)]
        else:
            words.lemmas[entry] = self.spell(written, words.spelt[entry], lower, tag, number)
