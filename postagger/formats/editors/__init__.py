"""Writers for input that has more than words, such as markup or other columns, which they keep."""
