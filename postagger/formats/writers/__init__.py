"""A module for each output format, on a common base."""
