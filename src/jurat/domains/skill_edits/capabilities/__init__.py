"""What a change newly lets a skill do. Nothing in it is ever run."""
