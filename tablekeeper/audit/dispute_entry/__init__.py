"""A dispute as it is being entered by hand: the cards, the wagers, and the answer so far."""
