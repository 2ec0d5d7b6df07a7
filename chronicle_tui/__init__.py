"""Chronicle: a companion for the end of a game of Oath.

The public surface is the `chronicle` command and its files. These modules are internal.
"""

__version__ = "1.0.0"
