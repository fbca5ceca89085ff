"""Checks on edits to agent skills."""
