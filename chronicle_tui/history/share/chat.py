"""The group's words, made to stay text in Discord, Slack, WhatsApp and Telegram.

They share no way of escaping, and a backslash would show in three of them. So a character that
would do something gives way to one that looks like it, and all others are left alone.
"""

import re

from chronicle_tui.text import printable

LOOKALIKES = {
    "@": "＠", "#": "＃", "<": "‹", ">": "›", "*": "∗", "_": "＿", "~": "∼", "`": "ˋ", "|": "¦",
    "[": "［", "]": "］", "\\": "＼", ".": "․", "。": "․", ":": "∶", "/": "∕", "$": "＄",
    "-": "–", "+": "＋",
}  # fmt: skip
ACTIVE = re.compile(
    r"""
      [@\#<>*~`|\[\]\\]
    | (?<![A-Za-z0-9])_ | _(?![A-Za-z0-9])     # within a word it is harmless
    | (?<=[^\s.])\.(?=[^\W\d_]{2})             # example.com
    | (?<=[A-Za-z0-9])。(?=[A-Za-z]{2})
    | (?<=\d)\.(?=\d+\.\d)                     # an address in numbers
    | (?<!\d):(?=\S) | :(?=[^\s\d])            # https://, mailto: and :emoji:, but not 10:30
    | (?<!\w)/(?=\w)                           # a /command
    | \$(?=[A-Z])                              # a $TAG
    | ^[-+](?=\s)                              # a list
    """,
    re.VERBOSE,
)
NUMBERED = re.compile(r"^(\d+)\.(?=\s)")


def inert(text: str) -> str:
    """Line breaks are kept, and indents are not."""
    return "\n".join(_line(" ".join(line.split())) for line in printable(text).split("\n"))


def _line(line: str) -> str:
    line = ACTIVE.sub(lambda found: LOOKALIKES[found[0]], line)
    return NUMBERED.sub(rf"\1{LOOKALIKES['.']}", line)


def length(text: str) -> int:
    """As the strictest chat counts it: an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def clipped(text: str, most: int) -> str:
    """Cut at the end of a word, where one is near."""
    if length(text) <= most:
        return text
    start = text.encode("utf-16-le")[: 2 * max(0, most - 1)].decode("utf-16-le", "ignore")
    return re.sub(r"(?<=\S)\s+\S{0,15}\Z", "", start).rstrip() + "…"
