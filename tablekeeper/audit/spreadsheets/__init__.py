"""Auditing a spreadsheet of coups."""
