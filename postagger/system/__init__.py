"""Plumbing: streams, worker processes, progress bars and laying out text."""
