"""The live table as pure functions: `decide` gives events, `apply` folds them."""
