"""The course for beginners: short stages that are played, and the path from them to the table test."""
