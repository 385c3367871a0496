"""The Train place's home: who is training, and every activity."""
