"""Reading the files of pixel pictures.

A picture is a line with the names that share it, parted by " | ", then its rows, then a blank line.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path


@cache
def pictures(file: str) -> Mapping[str, Sequence[str]]:
    text = Path(__file__).with_name(file).read_text(encoding="utf-8")
    blocks = (block.splitlines() for block in text.split("\n\n"))
    return {name: tuple(rows) for names, *rows in blocks for name in names.split(" | ")}
