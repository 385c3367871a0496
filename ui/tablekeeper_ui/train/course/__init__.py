"""The course for beginners: its map of stages, and a stage being played."""
