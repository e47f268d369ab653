"""Models learn from tagged sentences and turn tokens into lattices. They know no format."""
