"""Readers for the sheets that are not one column for each field and one row for each wager."""
