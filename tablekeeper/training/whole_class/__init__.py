"""One class over many computers: who is who, and what they did on each."""
