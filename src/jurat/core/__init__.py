"""Judge one item against one persona. Knows nothing of glucose or skills."""
