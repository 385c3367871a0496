"""Shipped house rules, icons and translations."""
