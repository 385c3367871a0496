"""The mock table: a trainee deals and pays, and each move is marked."""
