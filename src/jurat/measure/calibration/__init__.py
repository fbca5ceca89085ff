"""Measure judges against people's labels, and learn from them."""
