"""The dealer school: questions, scheduling, records and progress. Seed and clock are passed in."""
