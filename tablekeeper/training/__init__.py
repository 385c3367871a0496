"""Dealer training: questions, scheduling, the store and progress. Seed and clock are passed in."""
