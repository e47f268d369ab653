"""Tagged corpora: finding their files, recognising their formats and checking their sense."""
