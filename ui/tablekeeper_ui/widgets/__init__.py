"""Widgets that more than one screen uses. They draw what they are given and decide no rule."""
