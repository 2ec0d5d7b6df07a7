"""Saves as JSON, with the number of their format."""

import json
from typing import Any, TypeVar

from cattrs import BaseValidationError, transform_error

from chronicle_tui.core.refusal import Refusal
from chronicle_tui.storage.migration import bring_up_to_date
from chronicle_tui.storage.records import FORMAT
from chronicle_tui.storage.structuring import converter
from chronicle_tui.storage.values import Fault, described, folded
from chronicle_tui.text import parse_json, quoted

T = TypeVar("T")


class TooNew(Refusal):
    pass


def dumps(value: object, indent: int | None = 1, **preface: str) -> str:
    data = {"format": FORMAT, **preface, **converter.unstructure(value)}
    separators = (",", ": " if indent else ":")
    return json.dumps(data, ensure_ascii=False, indent=indent, separators=separators) + "\n"


def loads(save: str | bytes, cls: type[T]) -> T:
    return structured(opened(save), cls)


def opened(save: str | bytes) -> dict[str, Any]:
    """The contents of a save, once its format is known to be one that we read."""
    text = _decoded(save) if isinstance(save, bytes) else save
    if not text.strip():
        raise Refusal("the file is empty")
    data = parse_json(text)
    data = folded(data) if isinstance(data, dict) else {}
    version = data.pop("format", None)
    if type(version) is not int or version < 1:
        raise Refusal("format must be a version number, so this is not a Chronicle save")
    if version > FORMAT:
        raise TooNew(
            f"it was saved by a newer Chronicle (format {quoted(version)}); update the app"
        )
    data.pop("about", None)
    bring_up_to_date(data, version)
    return data


def _decoded(save: bytes) -> str:
    """As `json.loads` reads bytes. It is done first, so that limits are checked before parsing."""
    try:
        text = save.decode(json.detect_encoding(save))
    except UnicodeDecodeError as error:
        line = save.count(b"\n", 0, error.start) + 1
        raise Refusal(f"line {line} has a byte that is not {error.encoding.upper()}") from None
    return text.lstrip("\ufeff").rstrip("\x1a")  # marks that editors leave at either end


def structured(data: Any, cls: type[T]) -> T:
    try:
        return converter.structure(data, cls)
    except (BaseValidationError, Fault) as error:
        fault, _, path = transform_error(error, "", described)[0].rpartition(" @ ")
        where = path if fault.startswith(".") else path or "it"
        raise Refusal(f"{where}{fault}".lstrip(".")) from None
