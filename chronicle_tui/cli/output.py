"""Everything printed passes through here, so no control character reaches the terminal."""

import sys

from chronicle_tui.text import printable


def say(*lines: str) -> None:
    for line in lines:
        print(printable(line))


def complain(text: str) -> None:
    print(f"chronicle: {printable(text)}", file=sys.stderr)


def warn(*texts: str) -> None:
    for text in texts:
        print(f"warning: {printable(text)}", file=sys.stderr)


def remark(text: str) -> None:
    """For a person who is watching. A script's log doesn't need it."""
    if text and sys.stderr.isatty():
        print(printable(text), file=sys.stderr)
