"""One campaign's folder. Every change to it commits by a single rename.

A change of several files is written aside, and commits when its folder is renamed `incoming`.
Whatever is in there stands for the file of its name, until it has been moved into place.
"""

import os
import re
import shutil
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from chronicle_tui.core.game import Game
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.storage import codec, disk, syncing
from chronicle_tui.storage.damage import Damage as Damage
from chronicle_tui.storage.damage import Newer, NoGames, Placeholder
from chronicle_tui.storage.kept import Kept
from chronicle_tui.storage.records import Bundle, Head, Journal, Save
from chronicle_tui.text import read_stream

if TYPE_CHECKING:
    from filelock import BaseFileLock

HEAD, LOCK = "campaign.json", ".lock"
GAMES, INCOMING, COPIES, DAMAGED = "games", "incoming", "copies", "damaged"
GONE = ".gone"  # ends the name of an empty file in `incoming` that withdraws a save
_GAME = re.compile(r"([0-9]{4}|[1-9][0-9]{4})\.json")
_JOURNAL = re.compile(r"([0-9]{4}|[1-9][0-9]{4})\.journal\.json")
_KEPT = re.compile(r"kept-([0-9]{4,5})-[0-9a-f]{16}\.json")
_SAVE = re.compile(f"{_GAME.pattern}|{_JOURNAL.pattern}|{_KEPT.pattern}")


class Busy(Refusal):
    pass


class ChangedOutside(Refusal):
    def __init__(self, file: Path) -> None:
        super().__init__(f"{file} was changed by something else, and is left as it is.")
        self.name = file.name


def game_file(number: int) -> str:
    return f"{number:04}.json"


def journal_file(number: int) -> str:
    return f"{number:04}.journal.json"


def _numbers(pattern: re.Pattern[str], names: Iterable[str]) -> list[int]:
    return sorted(int(match[1]) for match in map(pattern.fullmatch, names) if match)


def journal_numbers(names: Iterable[str]) -> list[int]:
    return _numbers(_JOURNAL, names)


def kept_files(names: Iterable[str], game: int | None = None) -> list[str]:
    matches = filter(None, map(_KEPT.fullmatch, names))
    return sorted(match[0] for match in matches if game in (None, int(match[1])))


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock: BaseFileLock | None = None
        self._seen: dict[str, int] = {}  # what each file held when we last read or wrote it

    @property
    def id(self) -> str:
        return self.path.name

    def exists(self) -> bool:
        if (self.path / HEAD).exists() or self.copy(HEAD).exists():
            return True
        return self._placeholder(HEAD) is not None

    def file(self, name: str) -> Path:
        incoming = self.path / INCOMING / name
        return incoming if incoming.exists() else self._place(name)

    def _place(self, name: str) -> Path:
        return self.path / HEAD if name == HEAD else self.path / GAMES / name

    def copy(self, name: str) -> Path:
        return self.path / COPIES / f"{name}.bak"

    def _placeholder(self, name: str) -> str | None:
        beside = disk.entries(self.file(name).parent)
        return next((e for e in beside if e != name and syncing.stands_for(e) == name), None)

    def names(self) -> set[str]:
        """A save that has only its copy or a placeholder is counted, so that it is missed."""
        incoming = disk.entries(self.path / INCOMING)  # first, since files move on from there
        copies = (name.removesuffix(".bak") for name in disk.entries(self.path / COPIES))
        names = map(syncing.stands_for, (*incoming, *copies, *disk.entries(self.path / GAMES)))
        gone = {name.removesuffix(GONE) for name in incoming if name.endswith(GONE)}
        return {HEAD, *filter(_SAVE.fullmatch, names)} - gone

    def numbers(self, names: Iterable[str] | None = None) -> list[int]:
        numbers = _numbers(_GAME, self.names() if names is None else names)
        if not numbers:
            raise NoGames(self.path / GAMES)
        return numbers

    # Reading

    def head(self) -> Head:
        return cast(Head, self.read(HEAD))

    def game(self, number: int) -> Game:
        return cast(Game, self.read(game_file(number)))

    def journal(self, number: int) -> Journal:
        name = journal_file(number)
        return cast(Journal, self.read(name)) if name in self.names() else Journal(number)

    def read(self, name: str, data: bytes | None = None) -> Save:
        """`data` is what a snapshot has of it."""
        return self.parsed(name, self._read(name) if data is None else data)

    def raw(self, name: str) -> dict[str, Any]:
        with self._blaming(name):
            return codec.opened(self._read(name))

    def snapshot(self) -> dict[str, bytes | None]:
        """Every save as of one moment, by its name, with None for one that can't be read."""
        files = self._all_bytes()
        # Without the lock, a change may land midway. None has if two readings agree.
        while not (self._lock and self._lock.is_locked) and (again := self._all_bytes()) != files:
            files = again
        self._seen = {name: hash(data) for name, data in files.items() if data is not None}
        return files

    def _all_bytes(self) -> dict[str, bytes | None]:
        files: dict[str, bytes | None] = dict.fromkeys(sorted(self.names()))
        for name in files:
            with suppress(Damage):
                files[name] = self._bytes(name)
        return files

    def parsed(self, name: str, data: bytes) -> Save:
        """What these bytes would be as the file of this name."""
        with self._blaming(name):
            if name == HEAD:
                return codec.loads(data, Head)
            if _KEPT.fullmatch(name):
                return codec.loads(data, Kept)
            number = int(name.partition(".")[0])
            if _JOURNAL.fullmatch(name):
                journal = codec.loads(data, Journal)
                if journal.game != number:
                    raise Refusal(f"game must be {number}, as in the file's name")
                return journal
            game = codec.loads(data, Game)
            if game.number != number:
                raise Refusal(f"world.game must be {number}, as in the file's name")
            return game

    def _read(self, name: str) -> bytes:
        data = self._bytes(name)
        self._seen[name] = hash(data)
        return data

    def _bytes(self, name: str) -> bytes:
        with self._blaming(name):
            try:
                stream = (self.path / INCOMING / name).open("rb")
            except (FileNotFoundError, NotADirectoryError):
                stream = self._place(name).open("rb")
            with stream:
                return read_stream(stream, "it")

    @contextmanager
    def _blaming(self, name: str) -> Iterator[None]:
        try:
            yield
        except Damage:
            raise
        except FileNotFoundError:
            if placeholder := self._placeholder(name):
                raise Placeholder(self.file(name), placeholder) from None
            raise Damage(self.file(name), "it is missing") from None
        except OSError as error:
            raise Damage(self.file(name), str(error.strerror)) from None
        except Refusal as fault:
            kind = Newer if isinstance(fault, codec.TooNew) else Damage
            raise kind(self.file(name), str(fault).rstrip(".")) from None

    # The guard against outside changes. Whoever only looks must read through another Folder.

    def changed_outside(self) -> list[Path]:
        return [self.file(name) for name in self._seen if self._changed(name)]

    def _changed(self, name: str) -> bool:
        file = self.file(name)
        return file.exists() and hash(file.read_bytes()) != self._seen.get(name)

    def _guard(self, name: str) -> None:
        if self._changed(name):
            raise ChangedOutside(self.file(name))

    def give_way(self, name: str, copy: bool) -> None:
        """Stop guarding what came from outside. With `copy`, it stays as a conflicted copy."""
        data = self._bytes(name)
        if copy:
            other = f"{name.removesuffix('.json')} (conflicted copy {os.urandom(4).hex()}).json"
            disk.replace(self._place(name).with_name(other), data)
        self._seen[name] = hash(data)

    # Locking

    def lock(self) -> None:
        """The system drops this lock when its process dies, however it dies. A drive that has
        no locks goes without, and the guard still lets nothing be written over."""
        from filelock import FileLock, Timeout  # slow to import, and readers never need it

        if self._lock is None:
            lock = FileLock(
                self.path / LOCK,
                thread_local=False,
                fallback_to_soft=False,
                preserve_lock_file=True,
            )
            try:
                lock.acquire(blocking=False)
            except Timeout:
                raise Busy(
                    "This campaign is open in another Chronicle. Close it there first."
                ) from None
            except OSError:
                pass  # if it can't be written to either, a save will say so
            self._lock = lock

    def unlock(self) -> None:
        if self._lock is not None:
            self._lock.release()
            self._lock = None

    # Writing

    def fill(self, bundle: Bundle) -> None:
        """Write a whole campaign into a folder that nothing reads yet."""
        for folder in (GAMES, COPIES):
            (self.path / folder).mkdir(parents=True)
        (self.path / LOCK).touch()
        values: list[Save] = [bundle.campaign, *bundle.games, *bundle.journals, *bundle.kept]
        for name, data in map(encoded, values):
            disk.write(self.file(name), data)
            disk.write(self.copy(name), data, sync=False)
        disk.sync_folder(self.path / GAMES)
        disk.sync_folder(self.path)

    def commit(self, changes: Mapping[str, Save | None]) -> None:
        """All of these or none. None withdraws the save of that name."""
        self.lock()
        self._settle()
        for name, value in changes.items():
            self._guard(name)
            # A journal is done with once the next game is there, so neither may pass the other.
            if isinstance(value, Journal) and game_file(value.game + 1) not in self._seen:
                self._guard(game_file(value.game + 1))
            if isinstance(value, Game) and name not in self._seen:
                self._guard(journal_file(value.number - 1))
        files = dict(encoded(value) for value in changes.values() if value is not None)
        gone = [name for name in changes if name not in files and name in self._seen]
        if gone or len(files) > 1:
            self._commit_together(files, gone)
        elif files:
            ((name, data),) = files.items()
            disk.replace(self._place(name), data)
            self.keep_copy(name, data)

    def save(self, value: Save) -> None:
        self.commit({file_of(value): value})

    def _commit_together(self, files: dict[str, bytes], gone: list[str]) -> None:
        draft = self.path / f".{INCOMING}.tmp"
        if draft.exists():
            shutil.rmtree(draft)
        draft.mkdir()
        for name, data in files.items():
            disk.as_private_as(self._place(name), draft / name)
            disk.write(draft / name, data)
        for name in gone:
            disk.write(draft / f"{name}{GONE}", b"", sync=False)
        disk.sync_folder(draft)
        disk.rename(draft, self.path / INCOMING)
        self._seen |= {name: hash(data) for name, data in files.items()}
        for name in gone:
            del self._seen[name]
        with suppress(OSError):  # they are read from there just as well
            self._settle()

    def _settle(self) -> None:
        """Move a committed change into place. After a kill, doing it again does the rest."""
        incoming = self.path / INCOMING
        if not incoming.exists():
            return
        for entry in disk.entries(incoming):
            name = entry.removesuffix(GONE)
            if name == entry:
                self._write_copy(name, (incoming / name).read_bytes())
                disk.rename(incoming / name, self._place(name), sync=False)
            else:
                self.copy(name).unlink(missing_ok=True)
                self._place(name).unlink(missing_ok=True)
                disk.sync_folder(self.path / COPIES)
                disk.sync_folder(self.path / GAMES)
                (incoming / entry).unlink()
        disk.sync_folder(self.path / GAMES)
        incoming.rmdir()
        disk.sync_folder(self.path)

    def keep_copy(self, name: str, data: bytes) -> None:
        self._seen[name] = hash(data)
        self._write_copy(name, data)

    def _write_copy(self, name: str, data: bytes) -> None:
        with suppress(OSError):  # the save itself has landed
            self.copy(name).parent.mkdir(exist_ok=True)
            disk.replace(self.copy(name), data, sync=False)

    def move(self, name: str, folder: str) -> None:
        self.lock()
        (self.path / folder).mkdir(exist_ok=True)
        self.copy(name).unlink(missing_ok=True)  # first, or the file would count as lost
        if self.file(name).exists():
            disk.rename(self.file(name), self.path / folder / stamped(name))
            disk.sync_folder(self.path / GAMES)


def stamped(name: str) -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{time.time_ns() % 10**9:09}-{name}.bak"


def file_of(value: Save) -> str:
    match value:
        case Head():
            return HEAD
        case Game():
            return game_file(value.number)
        case Journal():
            return journal_file(value.game)
        case Kept():  # by what it holds, so that two laptops never give two things one name
            digest = sha256(codec.dumps(value).encode()).hexdigest()
            return f"kept-{value.game:04}-{digest[:16]}.json"


def encoded(value: Save) -> tuple[str, bytes]:
    return file_of(value), codec.dumps(value).encode()
