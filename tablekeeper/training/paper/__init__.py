"""Training on paper: worksheets with their keys, and the stacking list for a real shoe."""
