"""How anything says no."""


class Refusal(Exception):
    """Something that can't be done. The message is for the user, and nothing has changed."""
