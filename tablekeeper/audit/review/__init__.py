"""Audited files made ready for browsing."""
