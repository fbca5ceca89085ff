"""Rank proposed edits to agent skills."""
