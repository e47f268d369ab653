"""Cutting one chunk, which is a run of text between spaces, into tokens.

A full stop stays on a word here only if that is a known abbreviation. Any other is cut off, and
goes back if it turns out to end no sentence.
"""

from __future__ import annotations

from postagger.core.arrays import Ints
from postagger.text import seams, spelling, symbols, vocabulary
from postagger.text.classifier import Classifier
from postagger.text.clusters import skeleton_of
from postagger.text.conventions import Conventions
from postagger.text.vocabulary import Vocabulary

LONGEST_AFFIX = 4  # Of a unit on a number, an ending on an acronym, and the acronym itself.
VOWELS = set("aeiou")


class ChunkCutter:
    """Follows a corpus's conventions. A `classifier` may then overrule them at each seam."""

    def __init__(
        self, conventions: Conventions, words: Vocabulary, classifier: Classifier | None
    ) -> None:
        self.conventions = conventions
        self.words = words
        self.classifier = classifier
        self.splits = conventions.splits
        self.clitics = tuple(conventions.clitics)
        self.elisions = tuple(conventions.elisions)
        self.prefixes = set(conventions.prefixes)
        self.cuts_hyphens = conventions.cuts_hyphens
        self.cuts_currency = conventions.cuts_currency
        # An initial is for the sentence splitter to judge: "plan B."
        listed = [word for word in conventions.abbreviations if len(word) > 2 or word.islower()]
        self.abbreviations = {*listed, *[word.upper() for word in listed if 2 < len(word) < 5]}
        self.cuts = Ints()
        self.seams = Ints()

    def cut(self, text: str, origin: int, bounds: Ints) -> None:
        """Add to `bounds` where the first token starts, and then where each ends.

        `origin` is the chunk's place in the whole text, which only training needs.
        """
        self.text = text
        self.plain, self.offsets = skeleton_of(text)
        self.has_at_sign = "@" in text
        self.cuts.size = 0
        self.seams.size = 0
        position = 0
        while position < len(self.plain):
            position = self._add_token(position)
        bounds.append(self._offset(0))
        if self.classifier is None or len(self.plain) > vocabulary.LONGEST_WORD:
            for cut in range(self.cuts.size):
                bounds.append(self._offset(self.cuts.items[cut]))
        else:
            self._review(self.classifier, origin, bounds)

    def _review(self, classifier: Classifier, origin: int, bounds: Ints) -> None:
        cut = 0
        seam = 0
        for position in range(1, len(self.plain) + 1):
            is_cut = self.cuts.items[cut] == position
            cut += is_cut
            if seam < self.seams.size and self.seams.items[seam] == position:
                seam += 1
                if seams.is_open(self.plain, position):
                    prior = seams.describe(classifier, self.plain, position, is_cut)
                    is_cut = classifier.decide(prior, origin + self._offset(position))
            if is_cut:
                bounds.append(self._offset(position))

    def _add_token(self, start: int) -> int:
        """Add the token that starts here, or all those of a word. Return where they end."""
        end = self._fixed_end(start)
        if end > start:
            if self.seams.size > 0 and self.seams.items[self.seams.size - 1] == start:
                self.seams.size -= 1
            self.cuts.append(end)
            return end
        end = self._word_end(start)
        end = self._add_word(start, end) if end > start else self._add_symbol(start)
        for position in range(start + 1, end + 1):
            self.seams.append(position)
        return end

    def _fixed_end(self, start: int) -> int:
        plain = self.plain
        end = symbols.url_end(plain, start)
        if end == start and self.has_at_sign:
            end = symbols.email_end(plain, start)
        if end > start or symbols.is_alphanumeric(plain[start]):
            return end
        return max(
            symbols.handle_end(plain, start),
            symbols.entity_end(plain, start),
            symbols.emoticon_end(plain, start),
            self._clipped_end(start),
        )

    def _clipped_end(self, start: int) -> int:
        """The end of a word whose first character is a mark: `'em`, `'90s`, or a lone clitic."""
        if self.plain[start] not in "'-":
            return start
        end = start + 1
        while self._at(end).isalnum():
            end += 1
        word = self.plain[start:end].lower()
        if word in self.clitics and self._at(start - 1) in " .)!" and self._at(end) not in "'-":
            return end
        if word[0] == "-" or len(word) < 3 or self._at(start - 1) not in ' ("':
            return start
        if word + self._at(end) in self.abbreviations:  # 'n'
            return end + 1
        if self._at(end) == "'":
            return start
        is_year = word[1:3].isdigit() and word[3:] in ("", "s")
        is_listed = word in self.abbreviations or self.words.frequency(word) > 1
        typed = self.text[self._offset(start)]
        is_apostrophe = typed == "’" and word[1:].islower() and len(word) <= LONGEST_AFFIX
        return end if is_listed or is_apostrophe or (is_year and typed != "‘") else start

    def _word_end(self, start: int) -> int:
        end = start
        if self.plain[start] == "." and self._at(start + 1).isdigit():
            before = self._at(start - 1)
            end += not (symbols.is_word_character(before) or before == ".")
        while symbols.is_alphanumeric(self._at(end)):
            while symbols.is_alphanumeric(self._at(end)):
                end += 1
            joint = symbols.run_end(self.plain, end) if self._at(end) == "_" else end + 1
            if self._at(end) == "." and self._at(joint) == "-" and end == start + 1:  # J.-P.
                joint += self._at(joint + 1).isupper()
            if symbols.is_alphanumeric(self._at(joint)) and self._joins(start, end):
                end = joint
        if end > start and "A" <= self.plain[end - 1] <= "Z":  # C++ and C#
            stop = end + 2 if self._at(end) == self._at(end + 1) == "+" else end
            stop += self._at(end) == "#"
            if not symbols.is_word_character(self._at(stop)):
                return stop
        return end

    def _joins(self, start: int, position: int) -> bool:
        """Whether a mark between two letters or digits is inside a word."""
        mark = self.plain[position]
        if mark in ",:" and self.plain[position - 1].isdigit() and self._at(position + 1).isdigit():
            return True
        if mark == ":" and position - start <= LONGEST_AFFIX:  # An inflected acronym: "EU:s"
            end = position + 1
            while self._at(end).islower():
                end += 1
            ending = self.plain[position + 1 : end]
            is_ending = len(ending) == 1 or not self.words.knows(ending)
            is_short = 0 < len(ending) <= LONGEST_AFFIX and not self._at(end).isalnum()
            return is_short and is_ending and self.plain[start:position].isupper()
        if mark == "&":
            return symbols.entity_end(self.plain, position) == position
        return mark in "-'./_·״׳"

    def _add_symbol(self, start: int) -> int:
        mark = self.plain[start]
        end = start + 1
        if symbols.is_terminal(mark):
            while symbols.is_terminal(self._at(end)):
                end += 1
        elif mark in "-=":
            while self._at(end) in "-=":
                end += 1
        elif mark in "*_+~<>#$/^\\":
            end = symbols.run_end(self.plain, start)
        elif mark in "`'" and self._at(end) == mark:
            end += 1
        if not self.cuts_currency and end == start + 1:
            if mark == "$" and self._at(end).isdigit():
                return end
            if mark == "%" and self._at(start - 1).isdigit():
                self.cuts.size -= 1
        self.cuts.append(end)
        return end

    def _add_word(self, start: int, end: int) -> int:
        """Add a word's tokens, and any apostrophe or full stop of its own. Return the end."""
        if self._offset(end) - self._offset(start) > vocabulary.LONGEST_WORD:
            self.cuts.append(end)
            return end
        word = self._spelling(start, end)
        if self._at(end) == "'" and spelling.fold(word) + "'" in self.elisions:
            self.cuts.append(end + 1)
            return end + 1
        if word.isalpha() and word.lower() not in self.splits:
            self.cuts.append(end)
        else:
            start = self._cut_word(start, end)
        has_stop = self._at(end) == "." and self._at(end + 1) != "."
        if has_stop and self._is_abbreviation(self._spelling(start, end)):
            self.cuts.items[self.cuts.size - 1] = end + 1
            return end + 1
        return end

    def _is_abbreviation(self, word: str) -> bool:
        return word + "." in self.abbreviations or _is_initials(word)

    def _cut_word(self, start: int, end: int) -> int:
        """Cut off elisions and clitics, and cut up the rest. Return where the last token starts."""
        word = self._spelling(start, end)
        small = vocabulary.in_small_letters(self.plain[start:end])
        if small in self.splits:
            for cut in sorted(set(self.splits[small])):
                if 0 < cut < len(small):
                    self.cuts.append(start + cut)
            self.cuts.append(end)
            return start
        known = self.words.knows(word)
        if not known and small.startswith(self.elisions) and "'" in small[: len(small) - 1]:
            rest = start + small.index("'") + 1
            self.cuts.append(rest)
            return self._cut_word(rest, end)
        for clitic in self.clitics if small.endswith(self.clitics) else ():
            # "rendez-vous" is a word, but a stray "It's" in the corpus was a slip.
            is_word = known and clitic.startswith("-")
            if small.endswith(clitic) and 0 < len(clitic) < end - start and not is_word:
                self._cut_word(start, end - len(clitic))
                self.cuts.append(end)
                return end - len(clitic)
        if not known:
            start = self._cut_unit(self._cut_compound(start, end), end)
        self.cuts.append(end)
        return start

    def _cut_compound(self, start: int, end: int) -> int:
        """Cut at the hyphens, slashes and full stops that part words."""
        word = self.plain[start:end]
        if "." in word and "/" in word and not word[0].isdigit():  # An address.
            return start
        for position in range(start + 1, end - 1):
            if self.plain[position] in "-/." and self._parts_words(start, position, end):
                if self.plain[start].isdigit() and not self.words.knows(self.plain[start:position]):
                    self._cut_unit(start, position)
                self.cuts.append(position)
                self.cuts.append(position + 1)
                start = position + 1
        return start

    def _parts_words(self, start: int, position: int, end: int) -> bool:
        mark = self.plain[position]
        before = self.plain[start:position]
        after = self.plain[position + 1 : end]
        if not before:
            return False
        if mark == ".":
            is_prose = before.islower() and len(before) > 2 and self._at(end) != "("
            return is_prose and self._lacks_space(before, after)
        if self.plain[position - 1].isdigit() and after[0].isdigit():
            return mark == "-" and self.cuts_hyphens and _is_range(before, after)
        if mark == "/":
            return self.conventions.cuts_slashes and len(before) + len(after) > 2
        return self.cuts_hyphens and before.lower() not in self.prefixes

    def _lacks_space(self, before: str, after: str) -> bool:
        """Whether a full stop is between two sentences, and not inside a name."""
        word = after.partition(".")[0].partition("'")[0]
        if word in self.conventions.starters:
            return True
        # Some words, such as "Nobody", mostly come first, and so mostly have a capital.
        is_ordinary = 10 * self.words.frequency(word.lower()) > self.words.frequency(word)
        return word.istitle() and (is_ordinary or len(word) == 1) and self.words.knows(before)

    def _cut_unit(self, start: int, end: int) -> int:
        """Cut between a number and its unit: `12km`, `6a.m`."""
        position = start
        while position < end and (self.plain[position].isdigit() or self.plain[position] in ".,:"):
            position += 1
        if not (self.cuts_hyphens and start < position < end):
            return start
        unit = self.plain[position:end].lower()
        if unit in self.conventions.number_endings or not (unit.isalpha() or _is_initials(unit)):
            return start
        is_symbol = len(unit) == 2 or (1 < len(unit) <= LONGEST_AFFIX and VOWELS.isdisjoint(unit))
        if self.words.frequency(unit) == 0 and not is_symbol:
            return start
        self.cuts.append(position)
        return position

    def _spelling(self, start: int, end: int) -> str:
        if self.plain is self.text:
            return self.text[start:end]
        return spelling.normalise(self.text[self._offset(start) : self._offset(end)])

    def _offset(self, position: int) -> int:
        return position if self.offsets is None else self.offsets[position]

    def _at(self, position: int) -> str:
        return symbols.at(self.plain, position)


def _is_initials(word: str) -> bool:
    """`U.S` and `Ph.D` are, and so keep a full stop that follows."""
    if "." not in word:
        return False
    pieces = word.replace(".-", ".").split(".")
    for piece in pieces:
        if len(piece) > 2 or not piece.isalpha():
            return False
    return len(pieces[len(pieces) - 1]) == 1


def _is_range(low: str, high: str) -> bool:
    """A range, unlike a date or a telephone number, has two like sides."""
    if low.isdigit() and high.isdigit():
        return abs(len(low) - len(high)) < 2 and (len(low), len(high)) != (3, 4)
    number = high.partition("/")[0].rstrip("abcdefghijklmnopqrstuvwxyz")  # It may have a unit.
    sides = [side.replace(",", "").replace(":", "").replace(".", "", 1) for side in (low, number)]
    return sides[0].isdigit() and sides[1].isdigit()
