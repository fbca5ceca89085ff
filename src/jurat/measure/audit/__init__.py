"""Mutation testing for a judge: plant defects in items that pass, and see which it catches."""
