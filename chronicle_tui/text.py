"""Text from outside: read within limits, decoded as it was really saved, and made safe to show."""

import codecs
import json
import os
import re
import unicodedata
from pathlib import Path
from typing import Any, BinaryIO

from chronicle_tui.core.pieces.terms import Refusal

MB = 1_000_000
MAX_INPUT = 30 * MB
MAX_VALUES = 2_500_000  # in JSON; a game has about 1,700
MAX_KEYS = 100
MAX_GAMES = 1_000
MAX_NAME = 255
MAX_NOTE = 100_000

# Control characters, lone surrogates, and the marks that reorder the text around them.
UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
INVISIBLE = re.compile("[\ufeff\u200b\u2060\xad]")
# What copying from a terminal leaves in a name: colour codes and padding.
DEBRIS = re.compile(r"\x1b\[[0-9;]*m|\x00")
BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def printable(text: str) -> str:
    """Lines that can't steer a terminal."""
    return UNSAFE.sub("\ufffd", re.sub("\r\n?", "\n", text).replace("\t", " "))


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def quoted(value: object) -> str:
    """Someone's value in a message, cut to a length that can be read."""
    text = str(value)
    return f'"{one_line(text[:60])}{"…" * (len(text) > 60)}"'


def clean_name(text: str, what: str = "A name") -> str:
    name = unicodedata.normalize("NFC", one_line(INVISIBLE.sub("", DEBRIS.sub("", text))))
    if len(name) > MAX_NAME:
        raise Refusal(f"{what} can have {MAX_NAME} characters at most.")
    return name


def clean_note(text: str) -> str:
    if len(text) > MAX_NOTE:
        raise Refusal(f"A note can have {MAX_NOTE:,} characters at most.")
    return unicodedata.normalize("NFC", printable(DEBRIS.sub("", text))).strip()


def read_stream(stream: BinaryIO, name: str, limit: int = MAX_INPUT) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise Refusal(f"{name} is too large: the limit is {limit / MB:g} MB.")
    return data


def read_file(path: Path, limit: int = MAX_INPUT) -> str:
    try:
        with path.open("rb") as stream:
            return decode(read_stream(stream, str(path), limit))
    except OSError as error:
        raise Refusal(f"Can't read {path}: {error.strerror}.") from None


def decode(data: bytes) -> str:
    encoding = next((name for bom, name in BOMS if data.startswith(bom)), None)
    head = data[:200]
    if encoding is None and head.count(0) > len(head) // 4:
        # UTF-16 without its mark: Latin text has a zero in every other byte.
        encoding = "utf-16-be" if head[0::2].count(0) > head[1::2].count(0) else "utf-16-le"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        text = data.decode(encoding or "cp1252", errors="replace")
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def parse_json(text: str) -> Any:
    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(pairs) > MAX_KEYS:
            raise Refusal("a table has too many keys")
        table = dict(pairs)
        if len(table) < len(pairs):
            seen: set[str] = set()
            for key, _ in pairs:
                if key in seen:
                    raise Refusal(f"the key {quoted(key)} is given twice")
                seen.add(key)
        return table

    if sum(map(text.count, "[{,")) > MAX_VALUES:
        raise Refusal("too many values, or nested too deeply")
    try:
        return json.loads(text, object_pairs_hook=unique)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise Refusal(f"not valid JSON at {where} ({error.msg.removesuffix(' at')})") from None
    except RecursionError:
        raise Refusal("nested too deeply") from None
    except ValueError:
        raise Refusal("a number is too long") from None


def slug(name: str) -> str:
    """Letters that every file system takes."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall("[a-z0-9]+", plain))[:32].strip("-") or "campaign"


def typed_path(text: str) -> Path:
    """A path as it is typed or dropped into a terminal: perhaps quoted, perhaps from "~"."""
    plain = text.strip().strip("\"'")
    if not plain or "\0" in plain:
        raise Refusal("That is not a path.")
    return Path(os.path.expanduser(plain)).absolute()  # noqa: PTH111 (Path's can raise)
