"""The changes to every skill of a git repository: the whole of `jurat diff`."""
