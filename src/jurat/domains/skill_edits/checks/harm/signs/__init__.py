"""Weak signs of harm and of care, which together can raise a doubt about an order that no rule names."""
