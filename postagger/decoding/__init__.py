"""Lattices and the algorithms over them. They know numbers only: no words, no formats."""
