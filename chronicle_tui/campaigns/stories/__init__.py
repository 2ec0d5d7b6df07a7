"""Changing what the group has written: seats, names and stories."""
