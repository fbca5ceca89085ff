"""Tolerant reading and atomic writing."""
