"""What a person means at a table, whether it came from a key or a touch, and the editing that follows from it."""
