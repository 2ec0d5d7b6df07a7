"""Moving saves out of a checkout, where cleaning or cloning it would delete them.

Each campaign is copied whole before the original goes, so that it works across drives, and a
kill leaves it in one place or in both.
"""

import os
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

from chronicle_tui.core.refusal import Refusal
from chronicle_tui.storage import disk
from chronicle_tui.storage.folder import LOCK, Folder
from chronicle_tui.storage.library import Library, name_of

MOVING, MOVED = ".moving", ".moved"  # once it is done, `--saves saves` may put campaigns there


def move_saves(old: Library, new: Library) -> list[str]:
    """Returns what to tell the user."""
    if (old.path / MOVED).exists() or old.path.resolve() == new.path.resolve():
        return []
    waiting = [(folder, new) for folder in old.folders()]
    waiting += ((folder, new.trash) for folder in old.trash.folders())
    if not (waiting or old.prefers_light or (old.path / MOVING).exists()):
        return []
    moved, left = [], []
    for folder, target in waiting:
        name = name_of(folder) + ("" if target is new else " (in the trash)")
        try:
            (old.path / MOVING).touch()  # what could not be taken away must not be copied
            _move(folder, target)
            moved.append(name)
        except (Refusal, OSError) as error:
            why = str(getattr(error, "strerror", None) or error).rstrip(".")
            left.append(f"{name} is still in {old.path}, and will be moved next time: {why}.")
    if old.prefers_light:
        new.prefer_light(True)
        old.prefer_light(not new.prefers_light)
    if not left:
        with suppress(OSError):  # then it is looked through again next time
            disk.rename(old.path / MOVING, old.path / MOVED)
    done = f"Campaigns are now saved in {new.path}. Moved there from {old.path}: "
    return [done + ", ".join(moved) + ".", *left] if moved else left


def _move(folder: Folder, library: Library) -> None:
    folder.lock()  # refused if it is open
    try:
        if not folder.exists():  # another Chronicle has just moved it
            return
        library.path.mkdir(parents=True, exist_ok=True)
        for number in count(1):
            target = library.path / (folder.id if number == 1 else f"{folder.id}-{number}")
            if not os.path.lexists(target):
                _copy(folder.path, target)
                break
            if _contents(target) == _contents(folder.path):  # as after a kill
                break
    finally:
        folder.unlock()
    if folder.path.is_symlink():
        folder.path.unlink()
    else:
        Library(folder.path.parent).destroy(folder)


def _copy(source: Path, target: Path) -> None:
    if source.is_symlink():  # as to a synced folder, where the campaign has to stay
        target.symlink_to(source.resolve(), target_is_directory=True)
        return
    draft = target.with_name(f".{target.name}.tmp")
    shutil.rmtree(draft, ignore_errors=True)
    try:
        draft.mkdir()
        for name, data in _contents(source).items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            disk.write(draft / name, data)
        (draft / LOCK).touch()
        for path in (*draft.rglob("*"), draft):
            with suppress(OSError):  # not every drive has modes, and times only order the list
                shutil.copystat(source / path.relative_to(draft), path)
            if path.is_dir():
                disk.sync_folder(path)
        disk.rename(draft, target)
    except OSError:
        shutil.rmtree(draft, ignore_errors=True)
        raise


def _contents(folder: Path) -> dict[Path, bytes]:
    """Every file in it. Unlike a glob, it passes over nothing that it can't read."""
    found: dict[Path, bytes] = {}
    for entry in disk.entries(folder):
        path = folder / entry
        if path.is_dir():
            found |= {entry / name: data for name, data in _contents(path).items()}
        elif entry != LOCK:
            found[Path(entry)] = path.read_bytes()
    return found
