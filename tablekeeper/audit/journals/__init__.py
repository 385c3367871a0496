"""Auditing and exporting a table's journal."""
