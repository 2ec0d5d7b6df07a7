"""Campaigns on disk: strict to read, atomic to write."""
