"""Matching a sheet's columns to fields. `steps.py` lists the steps in order."""
