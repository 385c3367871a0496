"""An append-only, hash-chained SQLite file. It knows records, not baccarat."""
