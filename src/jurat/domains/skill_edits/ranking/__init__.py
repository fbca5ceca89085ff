"""Rank a generator's candidates: the whole of `jurat score`."""
