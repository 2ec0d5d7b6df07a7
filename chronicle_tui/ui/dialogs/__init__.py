"""Dialogs. Each returns a value, or None when it is cancelled."""
