"""The whole class on one page."""
