"""The drawn table: cards, chips, the layout and the roads. These widgets draw a `Scene` and decide no rule."""
