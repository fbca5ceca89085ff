"""What a model is sent, and asking it."""
