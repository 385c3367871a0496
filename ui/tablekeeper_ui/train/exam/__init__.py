"""The table test."""
