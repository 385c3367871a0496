"""What was done, set against what was due."""
