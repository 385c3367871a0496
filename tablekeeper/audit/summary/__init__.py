"""Whole files audited and added up."""
