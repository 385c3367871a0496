"""The commands. None but the window loads Qt unless it prints a PDF."""
