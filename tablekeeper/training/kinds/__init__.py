"""One module for each skill: its `cells`, how to `make` a question on one, and how to `pose` it."""
