"""Chronicle: a companion for the end of a game of Oath.

The public surface is the `chronicle` command and its files. These modules are internal.
"""

import sys

__version__ = "2.0.0"

# The README's commands start here, because an old pip fails without naming the cause.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"Chronicle needs Python 3.11 or later, and this is {sys.version.split()[0]}. "
        "Install a newer one from python.org, or use uv: uv run chronicle"
    )
