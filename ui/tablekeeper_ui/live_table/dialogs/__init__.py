"""The forms that a dealer or supervisor opens over the table."""
