"""Checks that work on any text."""
