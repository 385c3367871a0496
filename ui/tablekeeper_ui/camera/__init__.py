"""The camera on screen: its picture, its set-up, and its cards as one more source for a table."""
