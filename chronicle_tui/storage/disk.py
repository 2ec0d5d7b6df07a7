"""Writes that a crash can't tear. Every change to a save ends in one rename."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path


def write(path: Path, data: bytes, sync: bool = True) -> None:
    """Write a file that nothing reads yet."""
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        if sync:
            _sync(file.fileno())


def replace(path: Path, data: bytes, sync: bool = True) -> None:
    """Afterwards the file is whole and new, or else whole and as it was."""
    draft = path.with_name(f".{path.name}.tmp")
    try:
        as_private_as(path, draft)
        write(draft, data, sync)
        rename(draft, path, sync)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def as_private_as(path: Path, draft: Path) -> None:
    """Start the draft with the permissions and the group of the file that it will replace."""
    draft.unlink(missing_ok=True)
    with suppress(OSError):  # there is no such file, or the drive has no permissions
        old = path.stat()
        draft.touch(0o600)
        draft.chmod(old.st_mode & 0o777 | 0o200)
        if sys.platform != "win32":
            os.chown(draft, -1, old.st_gid)


def rename(source: Path, target: Path, sync: bool = True) -> None:
    for pause in (0.02, 0.1, 0.3) if os.name == "nt" else ():
        try:  # on Windows, a reader or a virus scanner can hold a file for a moment
            source.replace(target)
            return
        except PermissionError:
            time.sleep(pause)
    source.replace(target)
    if sync:
        sync_folder(target.parent)


def sync_folder(folder: Path) -> None:
    # Not every system can sync a folder, and the rename has happened either way.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _sync(descriptor: int) -> None:
    with suppress(ImportError, AttributeError, OSError):
        import fcntl

        # On macOS, fsync alone leaves the data in the drive's cache.
        fcntl.fcntl(descriptor, getattr(fcntl, "F_FULLFSYNC"))  # noqa: B009
        return
    os.fsync(descriptor)


def entries(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208 (listing campaigns is a hot path)
    except (FileNotFoundError, NotADirectoryError):
        return []
