"""What a model says of a batch's words: a column for each field, and how sure it is of the tags."""

from __future__ import annotations

from postagger.core.arrays import Doubles, Ints


class Column:
    """One field. Token `i` has the value `names[values[i]]`, so no string is made for a token.

    Batches may share `names`, which then only ever grows.
    """

    def __init__(self, names: list[str], values: Ints) -> None:
        self.names = names
        self.values = values

    def value(self, token: int) -> str:
        return self.names[self.values.items[token]]

    def listed(self) -> list[str]:
        return [self.value(token) for token in range(self.values.size)]


class Confidence:
    """Each tag's probability. Token `i` has the alternatives from `bounds[i]` to the next bound."""

    def __init__(self, names: list[str], has_alternatives: bool) -> None:
        self.names = names
        self.has_alternatives = has_alternatives
        self.probabilities = Doubles()
        self.bounds = Ints()
        self.bounds.append(0)
        self.other_tags = Ints()
        self.other_probabilities = Doubles()

    def add_alternative(self, tag: int, probability: float) -> None:
        """Add to the alternatives of the token that is not yet ended, keeping them in order."""
        tags = self.other_tags
        probabilities = self.other_probabilities
        first = self.bounds.items[self.bounds.size - 1]
        tags.append(tag)
        index = probabilities.append(probability)
        while index > first and probabilities.items[index - 1] < probability:
            tags.items[index] = tags.items[index - 1]
            probabilities.items[index] = probabilities.items[index - 1]
            index -= 1
        tags.items[index] = tag
        probabilities.items[index] = probability

    def end_token(self, probability: float) -> None:
        self.probabilities.append(probability)
        self.bounds.append(self.other_tags.size)

    def alternatives(self, token: int) -> list[tuple[str, float]]:
        """Likeliest first."""
        found = []
        for index in range(self.bounds.items[token], self.bounds.items[token + 1]):
            name = self.names[self.other_tags.items[index]]
            found.append((name, self.other_probabilities.items[index]))
        return found
