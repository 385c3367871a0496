"""The words that people use in spreadsheets: one file of data for each language."""
