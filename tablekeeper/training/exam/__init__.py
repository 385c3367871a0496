"""The table test: set by an instructor, sat with no help, and kept for the dealer’s file."""
