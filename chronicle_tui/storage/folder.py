"""One campaign's folder. Each method that changes it commits by a single rename."""

import re
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from chronicle_tui.core.pieces.terms import Refusal
from chronicle_tui.core.record.game import Game
from chronicle_tui.storage import codec, disk, syncing
from chronicle_tui.storage.damage import Damage as Damage
from chronicle_tui.storage.damage import Newer, NoGames, Placeholder
from chronicle_tui.storage.records import Bundle, Head, Journal
from chronicle_tui.text import read_stream

if TYPE_CHECKING:
    from filelock import BaseFileLock

HEAD, LOCK = "campaign.json", ".lock"
GAMES, INCOMING, COPIES, UNDONE, DAMAGED = "games", "incoming", "copies", "undone", "damaged"
KEPT_UNDONE = 20
_GAME = re.compile(r"([0-9]{4}|[1-9][0-9]{4})\.json(?:\.bak)?")
_JOURNAL = re.compile(r"([0-9]{4}|[1-9][0-9]{4})\.journal\.json")


class Busy(Refusal):
    pass


def game_file(number: int) -> str:
    return f"{number:04}.json"


def journal_file(number: int) -> str:
    return f"{number:04}.journal.json"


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
        if name == HEAD:
            return self.path / HEAD
        incoming = self.path / INCOMING / name
        return incoming if incoming.exists() else self.path / GAMES / name

    def copy(self, name: str) -> Path:
        return self.path / COPIES / f"{name}.bak"

    def _placeholder(self, name: str) -> str | None:
        beside = disk.entries(self.file(name).parent)
        return next((e for e in beside if e != name and syncing.stands_for(e) == name), None)

    def _numbers(self, pattern: re.Pattern[str], *folders: str) -> list[int]:
        names = (syncing.stands_for(e) for each in folders for e in disk.entries(self.path / each))
        return sorted({int(match[1]) for match in map(pattern.fullmatch, names) if match})

    def numbers(self) -> list[int]:
        """A game that has only its copy or a placeholder is counted, so that it is missed."""
        numbers = self._numbers(_GAME, GAMES, INCOMING, COPIES)
        if not numbers:
            raise NoGames(self.path / GAMES)
        return numbers

    def journal_numbers(self) -> list[int]:
        return self._numbers(_JOURNAL, GAMES)

    # Reading

    def head(self) -> Head:
        return cast(Head, self.parsed(HEAD, self._read(HEAD)))

    def game(self, number: int) -> Game:
        name = game_file(number)
        return cast(Game, self.parsed(name, self._read(name)))

    def journal(self, number: int) -> Journal:
        name = journal_file(number)
        if not (self.file(name).exists() or self.copy(name).exists() or self._placeholder(name)):
            return Journal(number)
        return cast(Journal, self.parsed(name, self._read(name)))

    def raw(self, name: str) -> dict[str, Any]:
        with self._blaming(name):
            return codec.opened(self._read(name))

    def game_bytes(self) -> dict[str, bytes]:
        """The bytes of every game that can be read, by its file's name."""
        found = {}
        for name in map(game_file, self.numbers()):
            with suppress(Damage):
                found[name] = self._bytes(name)
        return found

    def parsed(self, name: str, data: bytes) -> Head | Game | Journal:
        """What these bytes would be as the file of this name."""
        with self._blaming(name):
            if name == HEAD:
                return codec.loads(data, Head)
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
        with self._blaming(name), self.file(name).open("rb") as stream:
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
            raise Refusal(f"{self.file(name)} was changed by something else, and is left as it is.")

    # Locking

    def lock(self) -> None:
        """The system drops this lock when its process dies, however it dies."""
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
        values: list[Head | Game | Journal] = [bundle.campaign, *bundle.games, *bundle.journals]
        for name, data in map(encoded, values):
            disk.write(self.file(name), data)
            disk.write(self.copy(name), data, sync=False)
        disk.sync_folder(self.path / GAMES)
        disk.sync_folder(self.path)

    def save(self, value: Head | Game | Journal) -> None:
        self.lock()
        name, data = encoded(value)
        self._guard(name)
        if isinstance(value, Journal) and game_file(value.game + 1) not in self._seen:
            # If the next game has come from elsewhere, this journal would never be read.
            self._guard(game_file(value.game + 1))
        disk.replace(self.file(name), data)
        self.keep_copy(name, data)

    def add_games(self, games: Sequence[Game]) -> None:
        """All of them or none: they are written aside, and appear when their folder is renamed."""
        for game in games:
            self._guard(journal_file(game.number - 1))  # which would never be read again
        if len(games) == 1:
            self.save(games[0])
            return
        self.lock()
        self._settle_incoming()
        draft, files = self.path / f".{INCOMING}.tmp", list(map(encoded, games))
        for name, _ in files:
            self._guard(name)
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir()
        for name, data in files:
            disk.write(draft / name, data)
        disk.sync_folder(draft)
        disk.rename(draft, self.path / INCOMING)
        for name, data in files:
            self.keep_copy(name, data)
        with suppress(OSError):  # they are read from there just as well
            self._settle_incoming()

    def _settle_incoming(self) -> None:
        incoming = self.path / INCOMING
        if incoming.exists():
            for name in disk.entries(incoming):
                disk.rename(incoming / name, self.path / GAMES / name)
            incoming.rmdir()

    def keep_copy(self, name: str, data: bytes) -> None:
        self._seen[name] = hash(data)
        with suppress(OSError):  # the save itself has landed
            self.copy(name).parent.mkdir(exist_ok=True)
            disk.replace(self.copy(name), data, sync=False)

    def withdraw(self, name: str) -> None:
        """Take a file out of the campaign, keeping the last few."""
        self._guard(name)
        self.move(name, UNDONE)
        self._seen.pop(name, None)
        with suppress(OSError):
            for old in sorted(disk.entries(self.path / UNDONE))[:-KEPT_UNDONE]:
                (self.path / UNDONE / old).unlink()

    def move(self, name: str, folder: str) -> None:
        self.lock()
        (self.path / folder).mkdir(exist_ok=True)
        self.copy(name).unlink(missing_ok=True)  # first, or the file would count as lost
        if self.file(name).exists():
            disk.rename(self.file(name), self.path / folder / stamped(name))
            disk.sync_folder(self.path / GAMES)


def stamped(name: str) -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{time.time_ns() % 10**9:09}-{name}.bak"


def encoded(value: Head | Game | Journal) -> tuple[str, bytes]:
    match value:
        case Head():
            name = HEAD
        case Game():
            name = game_file(value.number)
        case Journal():
            name = journal_file(value.game)
    return name, codec.dumps(value).encode()
