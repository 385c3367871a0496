"""The mock table."""
