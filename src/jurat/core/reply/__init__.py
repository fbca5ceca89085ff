"""Read a model's reply: whatever has one meaning, and nothing else."""
