"""One folder for each kind of item. Each tells the engine about itself through the entry point jurat.domains."""
