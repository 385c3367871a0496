"""The camera's process, as the window sees it."""
