"""What every other part works with: flat arrays, hashes, and batches of words."""
