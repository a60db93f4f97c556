"""Backups, and the ways of taking one in: restoring, undoing a restore and merging."""
