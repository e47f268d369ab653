"""A model's workings, as data and then as pictures."""
