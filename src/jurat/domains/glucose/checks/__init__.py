"""Checks on glucose-forecast reports."""
