"""One module for each model service, behind one protocol."""
