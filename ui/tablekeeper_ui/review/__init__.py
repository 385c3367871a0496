"""Journals and spreadsheets: replayed, audited, charted and reported on."""
