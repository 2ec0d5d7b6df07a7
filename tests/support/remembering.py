"""For long runs, which reopen the same saves and replay the same answers hundreds of times."""

from functools import cache

from chronicle_tui.core import chronicle
from chronicle_tui.storage import codec


def by_identity(function):
    seen = {}

    def remembered(*args, **options):
        key = (*(a if type(a) in (str, tuple) else id(a) for a in args), *options.items())
        if key not in seen:
            seen[key] = function(*args, **options), args  # held, so that no id is used again
        return seen[key][0]

    return remembered


def remember(patch):
    """These are pure and their values frozen, so each is run once for the very same input."""
    patch.setattr(codec, "loads", cache(codec.loads))
    patch.setattr(codec, "dumps", by_identity(codec.dumps))
    for name in ("begin", "losing", "decide"):
        patch.setattr(chronicle, name, by_identity(getattr(chronicle, name)))
