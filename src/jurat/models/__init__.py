"""Reaching models: the providers, the client with its cache and retries, and a run's limits."""
