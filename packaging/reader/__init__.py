"""What `train_reader.py` draws its samples with."""
