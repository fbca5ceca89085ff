"""Judge a folder or a file of items in one run."""
