"""PDF pages. They need no screen, and read well in black and white."""
