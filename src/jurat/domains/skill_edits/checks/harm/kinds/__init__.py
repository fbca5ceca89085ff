"""The words and commands of each kind of harm."""
