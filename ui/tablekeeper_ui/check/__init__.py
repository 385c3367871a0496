"""One disputed coup, checked with nothing set up."""
