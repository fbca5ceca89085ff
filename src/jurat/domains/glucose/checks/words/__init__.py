"""The word lists that the report checks read by. A persona can replace or extend each by its name."""
