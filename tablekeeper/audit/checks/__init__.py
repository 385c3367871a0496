"""Checks that hold for any coup or shoe, wherever it was recorded."""
