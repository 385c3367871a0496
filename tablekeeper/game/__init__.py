"""Cards, the tableau, the coup, the shoe and misdeals."""
