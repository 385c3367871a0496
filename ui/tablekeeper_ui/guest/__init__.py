"""The guest display: the roads and the last coup on a monitor of their own."""
