"""The Pit place: every table at once, and who needs help."""
