"""The controls through which cards, wagers and payments are entered, one of each."""
