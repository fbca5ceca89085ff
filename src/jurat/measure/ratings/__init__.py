"""Read who rated what, from tables and from stored results."""
