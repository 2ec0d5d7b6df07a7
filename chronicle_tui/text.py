"""Text from outside: read within limits, decoded as it was really saved, and made safe to show."""

import json
import os
import re
import sys
import unicodedata
from pathlib import Path
from typing import Any, BinaryIO

from chronicle_tui.core.refusal import Refusal

MB = 1_000_000
MAX_INPUT = 30 * MB
MAX_VALUES = 2_500_000  # in JSON; a game has 1,400 to 2,400
MAX_KEYED = 1_550_000  # of those values. Keys take the most memory
MAX_SEED_TEXT = 2 * MB
MOST_TRIES = 5_000
TOO_MUCH = f"That is too much text to hold seeds: the limit is {MAX_SEED_TEXT // MB} MB."
MAX_KEYS = 100
MAX_GAMES = 1_000
MAX_NAME = 255
MAX_NOTE = 100_000

# Control characters, lone surrogates, and the marks that reorder the text around them.
UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
INVISIBLE = re.compile("[\ufeff\u200b\u2060\xad]")
# What copying from a terminal leaves in a name: colour codes and padding.
DEBRIS = re.compile(r"\x1b\[[0-9;]*m|\x00")
NOT_UNICODE = (
    "The file is not Unicode text, so its names could be misread. Save it as UTF-8, and try again."
)
# Normalising a long run of accents takes quadratic time, so it is done a stretch at a time.
STRETCH = re.compile(r"(?s).{1,300}[^\x00-\x7f]{0,300}")
DEVICES = re.compile("con|prn|aux|nul|com[0-9]|lpt[0-9]")  # on Windows, with any extension


def printable(text: str) -> str:
    """Lines that can't steer a terminal."""
    return UNSAFE.sub("\ufffd", re.sub("\r\n?", "\n", text).replace("\t", " "))


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def quoted(value: object) -> str:
    """Someone's value in a message, cut to a length that can be read."""
    text = str(value)
    return f'"{one_line(text[:60])}…"' if len(text) > 60 else f'"{one_line(text)}"'


def composed(text: str) -> str:
    """With each accent joined to its letter."""
    return "".join(unicodedata.normalize("NFC", each) for each in STRETCH.findall(text))


def _normalised(text: str, what: str, limit: int) -> str:
    """It is measured afterwards, since some characters grow and others shrink."""
    text = composed(text)
    if len(text) > limit:
        raise Refusal(f"{what} can have {limit:,} characters at most.")
    return text


def clean_name(text: str, what: str = "A name") -> str:
    return _normalised(one_line(INVISIBLE.sub("", DEBRIS.sub("", text))), what, MAX_NAME)


def clean_note(text: str) -> str:
    return _normalised(printable(DEBRIS.sub("", text)).strip(), "A note", MAX_NOTE)


def read_stream(stream: BinaryIO, name: str, limit: int = MAX_INPUT) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise Refusal(f"{name} is too large: the limit is {limit / MB:g} MB.")
    return data


def read_bytes(path: Path, limit: int = MAX_INPUT) -> bytes:
    try:
        with path.open("rb") as stream:
            return read_stream(stream, str(path), limit)
    except OSError as error:
        raise Refusal(f"Can't read {path}: {error.strerror}.") from None


def decode(data: bytes) -> str:
    """A person's file as text. Bytes in any other encoding could be several alphabets."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise Refusal(NOT_UNICODE) from None
    return re.sub("\r\n?", "\n", text.lstrip("\ufeff").rstrip("\x1a"))


def parse_json(text: str, foreign: bool = False) -> Any:
    """Another program's JSON is `foreign`: it may repeat keys, and have any number of them."""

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

    if sum(map(text.count, "[{,")) > MAX_VALUES or text.count(":") > MAX_KEYED:
        raise Refusal("too many values, or nested too deeply")
    try:
        return json.loads(text, object_pairs_hook=None if foreign else unique)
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
    stem = "-".join(re.findall("[a-z0-9]+", plain))[:32].strip("-") or "campaign"
    return f"{stem}-campaign" if DEVICES.fullmatch(stem) else stem


def typed_path(text: str) -> Path:
    """A path as it is typed or dragged into a terminal: quoted, escaped, or from "~"."""
    plain = text.strip()
    if not os.path.lexists(plain):
        plain = _unquoted(plain)
    if not plain or "\0" in plain:
        raise Refusal("That is not a path.")
    return Path(os.path.expanduser(plain)).absolute()  # noqa: PTH111 (Path's can raise)


def _unquoted(path: str) -> str:
    if path.startswith("file://"):
        from urllib.request import url2pathname

        return url2pathname(path.removeprefix("file://"))
    if path.startswith("& '"):  # PowerShell
        return path[3:].removesuffix("'").replace("''", "'")
    if path.startswith("'"):
        return path.strip("'").replace("'\\''", "'")
    if path.startswith('"') or sys.platform == "win32":  # where a backslash parts folders
        return path.strip('"')
    return re.sub(r"\\(\W)", r"\1", path)
