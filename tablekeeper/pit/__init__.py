"""A folder of journals as one pit: how each table stands now, and who needs help."""
