"""Bets as pay lines, and what each wager is due."""
