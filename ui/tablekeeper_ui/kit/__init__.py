"""Generic controls, one of each. They know nothing of any place and decide no rule."""
