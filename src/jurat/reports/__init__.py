"""Glucose-forecast reports and their judge folders."""
