"""Failing at a chosen write."""

import itertools
import os

from chronicle_tui.storage import disk


class Killed(BaseException):
    """No handler gets to tidy up after this."""


def sabotage(patch, at, error):
    """The nth write, sync, rename or removal fails. A write is left torn."""
    calls, hit = itertools.count(), []

    def wrap(owner, name):
        real = getattr(owner, name)

        def failing(*args, **kwargs):
            if next(calls) == at:
                hit.append(name)
                if name == "write":
                    args[0].write_bytes(args[1][:40])
                raise error
            return real(*args, **kwargs)

        patch.setattr(owner, name, failing)

    for owner, name in (
        (disk, "write"),
        (os, "fsync"),
        (os, "replace"),
        (os, "mkdir"),
        (os, "unlink"),
        (os, "rmdir"),
    ):
        wrap(owner, name)
    return hit
