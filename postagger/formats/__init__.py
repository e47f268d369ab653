"""File formats: cutting input into blocks, reading those, and writing. They know no model."""

from postagger.formats.registry import INPUTS, OUTPUTS

INPUT_FORMATS = tuple(INPUTS)
OUTPUT_FORMATS = tuple(OUTPUTS)
