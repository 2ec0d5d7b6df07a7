"""Finding what is wrong in a campaign's folder, and putting it right. No bytes are thrown away."""

import secrets
from collections.abc import Callable, Iterator
from functools import partial

from chronicle_tui.storage import disk, syncing
from chronicle_tui.storage.damage import Conflict, Damage
from chronicle_tui.storage.folder import DAMAGED, GAMES, HEAD, Folder, encoded, stamped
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
    if isinstance(damage, Conflict):
        disk.rename(file, aside)
        return False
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
