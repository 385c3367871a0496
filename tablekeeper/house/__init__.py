"""House rules: the frozen value, and reading and writing it."""
