"""Do the roads predict? Millions of coups from honest shoes, counted by what the roads showed before each."""
