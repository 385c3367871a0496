"""The scoreboards: results in, cells out."""
