"""Formats 1 and 2 moved whole saves to `undone/`. What was typed in them is read as kept."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime

from attrs import evolve

from chronicle_tui.core.refusal import Refusal
from chronicle_tui.storage import disk
from chronicle_tui.storage.folder import Folder
from chronicle_tui.storage.kept import Cause, Kept
from chronicle_tui.storage.records import typed_in
from chronicle_tui.text import read_bytes

UNDONE = "undone"


def left_in_undone(folder: Folder) -> Iterator[Kept]:
    for entry in sorted(disk.entries(folder.path / UNDONE)):
        with suppress(Refusal, ValueError):  # whatever else is there is left as it is
            day, time, _, name = entry.removesuffix(".bak").split("-")
            when = datetime.strptime(day + time, "%Y%m%d%H%M%S").astimezone(UTC).isoformat()
            save = folder.parsed(name, read_bytes(folder.path / UNDONE / entry))
            yield from (evolve(each, when=when) for each in typed_in(save, Cause.CHANGE))
