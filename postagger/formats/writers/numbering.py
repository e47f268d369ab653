"""Sentence numbers. A worker cannot know how many sentences came before its block, so a writer
leaves marks for them: bytes that UTF-8 never has. They are filled in as the output is written.
"""

from __future__ import annotations

from postagger.formats.writers.builder import Builder

RESTART = 0xFD  # Count from the start again.
ADVANCE = 0xFE  # A new sentence.
NUMBER = 0xFF  # Its number goes here.


class Numbering:
    """One for each output."""

    def __init__(self) -> None:
        self.count = 0
        self.out = Builder()

    def fill(self, marked: bytes) -> bytes:
        data = marked
        copied = 0
        for index in range(len(marked)):
            if data[index] >= RESTART:
                self.out.add_part(marked, copied, index)
                copied = index + 1
                if data[index] == NUMBER:
                    self.out.add_number(self.count)
                else:
                    self.count = self.count + 1 if data[index] == ADVANCE else 0
        self.out.add_part(marked, copied, len(marked))
        return self.out.take()
