"""The plain values of a save. Spelling is forgiven; a wrong type never is."""

from enum import StrEnum
from functools import cache
from typing import Any

from cattrs.errors import ForbiddenExtraKeysError

from chronicle_tui.core.refusal import Refusal
from chronicle_tui.dates import read_date
from chronicle_tui.text import UNSAFE, quoted


class Fault(Exception):
    """A bad value, or a bad field in it. The value may be secret, so it is not shown."""

    def __init__(self, what: str, field: str = "") -> None:
        super().__init__(f".{field} {what}" if field else f" {what}")


def described(error: BaseException, _: type | None) -> str:
    """What follows the path in a message."""
    match error:
        case Fault():
            return str(error)
        case KeyError():
            return " is missing"
        case ForbiddenExtraKeysError():
            return f" has the unknown key {quoted(min(error.extra_fields))}"
    return " can't be read"


def folded(data: Any) -> dict[str, Any]:
    """Keys in any letter case, unless that would make two of them one."""
    if type(data) is not dict:
        raise Fault("must be a table of keys")
    lower = {key.strip().lower(): value for key, value in data.items()}
    return lower if len(lower) == len(data) else data


def read_text(value: Any, _: Any = None) -> str:
    if type(value) is not str:
        raise Fault("must be text")
    if UNSAFE.search(value):
        raise Fault("has a control character")
    return value


def read_plain(value: Any) -> str:
    return read_text(value).strip().lower().replace("’", "'")


def read_count(value: Any, _: Any) -> int:
    if type(value) is not int or not 0 <= value < 1_000_000:
        raise Fault("must be a whole number, from 0 up")
    return value


def read_flag(value: Any, _: Any) -> bool:
    if type(value) is not bool:
        raise Fault("must be true or false")
    return value


def read_day(value: Any, _: Any) -> str:
    try:
        return read_date(read_text(value))
    except Refusal as refusal:
        raise Fault(f"can't be read. {str(refusal).rstrip('.')}") from None


@cache
def _members(cls: type[StrEnum]) -> dict[str, StrEnum]:
    return {member.lower(): member for member in cls}


def read_word(value: Any, cls: type[StrEnum]) -> StrEnum:
    member = _members(cls).get(read_plain(value))
    if member is None:
        legal = ", ".join(cls) if len(cls) < 8 else f"the words for a {cls.__name__.lower()}"
        raise Fault(f"must be one of {legal}")
    return member
