"""A finished game for the group's chat: a message, and a picture."""
