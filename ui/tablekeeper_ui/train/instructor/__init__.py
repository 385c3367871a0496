"""The instructor's page, apart from the trainee's home."""
