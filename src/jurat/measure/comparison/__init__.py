"""Whether a new version is better than its base."""
