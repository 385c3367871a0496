"""The Train place: a home, and one folder for each of its pages."""
