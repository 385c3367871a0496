"""The hub: a PostgreSQL database that takes each computer's records, and keeps a podium's folder of copies fresh."""
