"""Finding what is wrong in a campaign's folder, and putting it right. No bytes are thrown away."""

import secrets
from collections.abc import Callable, Collection, Iterator
from functools import partial
from pathlib import Path

from chronicle_tui.storage import disk, syncing
from chronicle_tui.storage.damage import Conflict, Damage
from chronicle_tui.storage.folder import (
    DAMAGED,
    GAMES,
    HEAD,
    Folder,
    encoded,
    game_file,
    journal_numbers,
    stamped,
)
from chronicle_tui.storage.records import Head


def faults(folder: Folder) -> Iterator[Damage]:
    files = folder.snapshot()
    readers: list[Callable[[], object]] = [partial(folder.numbers, files)]
    readers += (partial(folder.read, name, data) for name, data in files.items())
    for read in readers:
        try:
            read()
        except Damage as damage:
            yield damage


def conflicts(folder: Folder) -> Iterator[Conflict]:
    for place in (folder.path, folder.path / GAMES):
        for name in sorted(disk.entries(place)):
            save = syncing.conflicts_with(name)
            if save and (save == HEAD) == (place == folder.path):
                yield Conflict(place / name, save)


def is_forked(folder: Folder, names: Collection[str]) -> bool:
    """Whether a sync has left two lines of the record side by side, among saves of these names."""
    overtaken = (game_file(number + 1) in names for number in journal_numbers(names))
    return any(overtaken) or any(conflicts(folder))


def set_aside(folder: Folder, file: Path) -> None:
    (folder.path / DAMAGED).mkdir(exist_ok=True)
    disk.rename(file, folder.path / DAMAGED / stamped(file.name))


def good_copy(folder: Folder, damage: Damage) -> bytes | None:
    name = damage.file.name
    try:
        data = folder.copy(name).read_bytes()
        folder.parsed(name, data)
        # A journal can be well formed and still not replay, and then so is an equal copy.
        return None if damage.file.exists() and damage.file.read_bytes() == data else data
    except (Damage, OSError):
        return None


def restore(folder: Folder, damage: Damage) -> bool:
    """Put back the last good copy, or else go on without the file. Returns whether it had one."""
    if not damage.restorable:
        raise damage
    folder.lock()
    file, aside = damage.file, folder.path / DAMAGED / stamped(damage.file.name)
    aside.parent.mkdir(exist_ok=True)
    good = copy = good_copy(folder, damage)
    if good is None and file.name == HEAD:
        _, good = encoded(Head(folder.id, secrets.token_hex(16)))
    if good is None:
        folder.move(file.name, DAMAGED)
        return False
    if file.exists():
        disk.replace(aside, file.read_bytes())
    file.parent.mkdir(exist_ok=True)
    disk.replace(file, good)
    folder.keep_copy(file.name, good)
    return copy is not None
