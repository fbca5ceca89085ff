"""Applying what `jurat calibrate` learned."""
