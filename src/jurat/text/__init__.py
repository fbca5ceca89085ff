"""Reading prose: one spelling, its sentences, negation, and matching a rule."""
