"""Checking recorded coups and payments against the rules."""
