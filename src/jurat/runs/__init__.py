"""Many calls at once: scheduling, cache and budget."""
