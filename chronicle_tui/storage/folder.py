"""One campaign's folder. Each method that changes it commits by a single rename."""

import re
import secrets
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from chronicle_tui.core.pieces.terms import Refusal
from chronicle_tui.core.record.game import Game
from chronicle_tui.storage import codec, disk
from chronicle_tui.storage.records import Bundle, Head, Journal
from chronicle_tui.text import decode, read_stream

if TYPE_CHECKING:
    from filelock import BaseFileLock

T = TypeVar("T")
HEAD, LOCK = "campaign.json", ".lock"
GAMES, INCOMING, COPIES, UNDONE, DAMAGED = "games", "incoming", "copies", "undone", "damaged"
KEPT_UNDONE = 20
_GAME = re.compile(r"([0-9]{4}|[1-9][0-9]{4})\.json(?:\.bak)?")
_JOURNAL = re.compile(r"([0-9]{4}|[1-9][0-9]{4})\.journal\.json")


class Damage(Refusal):
    """A file that can't be read as it is."""

    def __init__(self, file: Path, fault: str, too_new: bool = False) -> None:
        super().__init__(f"{file} {'is not opened' if too_new else 'is damaged'}: {fault}.")
        self.file, self.too_new = file, too_new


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
        return (self.path / HEAD).exists() or self._copy(HEAD).exists()

    def file(self, name: str) -> Path:
        if name == HEAD:
            return self.path / HEAD
        incoming = self.path / INCOMING / name
        return incoming if incoming.exists() else self.path / GAMES / name

    def _copy(self, name: str) -> Path:
        return self.path / COPIES / f"{name}.bak"

    def _numbers(self, pattern: re.Pattern[str], *folders: str) -> list[int]:
        names = (name for folder in folders for name in disk.entries(self.path / folder))
        return sorted({int(match[1]) for match in map(pattern.fullmatch, names) if match})

    def numbers(self) -> list[int]:
        """A game that has only its copy left is counted, so that its loss is noticed."""
        numbers = self._numbers(_GAME, GAMES, INCOMING, COPIES)
        if not numbers:
            raise Damage(self.path / GAMES, "it has no games")
        return numbers

    def journal_numbers(self) -> list[int]:
        return self._numbers(_JOURNAL, GAMES)

    # Reading

    def head(self) -> Head:
        return self._load(self.file(HEAD), Head)

    def game(self, number: int) -> Game:
        return self._numbered(self.file(game_file(number)), Game, number)

    def journal(self, number: int) -> Journal:
        name = journal_file(number)
        if not self.file(name).exists() and not self._copy(name).exists():
            return Journal(number)
        return self._numbered(self.file(name), Journal, number)

    def raw(self, file: Path) -> dict[str, Any]:
        try:
            with file.open("rb") as stream:
                data = read_stream(stream, "it")
            self._seen[file.name] = hash(data)
            return codec.opened(decode(data))
        except OSError as error:
            missing = isinstance(error, FileNotFoundError)
            raise Damage(file, "it is missing" if missing else str(error.strerror)) from None
        except Refusal as fault:
            raise Damage(file, str(fault).rstrip("."), isinstance(fault, codec.TooNew)) from None

    def _load(self, file: Path, cls: type[T]) -> T:
        data = self.raw(file)
        try:
            return codec.structured(data, cls)
        except Refusal as fault:
            raise Damage(file, str(fault)) from None

    def _numbered(self, file: Path, cls: type[T], number: int) -> T:
        value: Any = self._load(file, cls)
        field, found = ("world.game", value.number) if cls is Game else ("game", value.game)
        if found != number:
            raise Damage(file, f"{field} must be {number}, as in the file's name")
        return value  # type: ignore[no-any-return]

    def faults(self) -> Iterator[Damage]:
        readers = [
            self.head,
            *(lambda n=n: self.game(n) for n in self._numbers(_GAME, GAMES, INCOMING, COPIES)),
            *(lambda n=n: self.journal(n) for n in self.journal_numbers()),
            self.numbers,
        ]
        for read in readers:
            try:
                read()  # type: ignore[operator]
            except Damage as damage:
                yield damage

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
        for name, data in map(_encoded, values):
            disk.write(self.file(name), data)
            disk.write(self._copy(name), data, sync=False)
        disk.sync_folder(self.path / GAMES)
        disk.sync_folder(self.path)

    def save(self, value: Head | Game | Journal) -> None:
        self.lock()
        name, data = _encoded(value)
        file = self.file(name)
        if file.exists() and hash(file.read_bytes()) != self._seen.get(name):
            raise Refusal(f"{file} was changed by something else, and is left as it is.")
        disk.replace(file, data)
        self._keep_copy(name, data)

    def add_games(self, games: Sequence[Game]) -> None:
        """All of them or none: they are written aside, and appear when their folder is renamed."""
        if len(games) == 1:
            self.save(games[0])
            return
        self.lock()
        self._settle_incoming()
        draft, files = self.path / f".{INCOMING}.tmp", list(map(_encoded, games))
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir()
        for name, data in files:
            disk.write(draft / name, data)
        disk.sync_folder(draft)
        disk.rename(draft, self.path / INCOMING)
        for name, data in files:
            self._keep_copy(name, data)
        with suppress(OSError):  # they are read from there just as well
            self._settle_incoming()

    def _settle_incoming(self) -> None:
        incoming = self.path / INCOMING
        if incoming.exists():
            for name in disk.entries(incoming):
                disk.rename(incoming / name, self.path / GAMES / name)
            incoming.rmdir()

    def _keep_copy(self, name: str, data: bytes) -> None:
        self._seen[name] = hash(data)
        with suppress(OSError):  # the save itself has landed
            self._copy(name).parent.mkdir(exist_ok=True)
            disk.replace(self._copy(name), data, sync=False)

    def withdraw(self, name: str) -> None:
        """Take a file out of the campaign, keeping the last few."""
        self._move(name, UNDONE)
        with suppress(OSError):
            for old in sorted(disk.entries(self.path / UNDONE))[:-KEPT_UNDONE]:
                (self.path / UNDONE / old).unlink()

    def _move(self, name: str, folder: str) -> None:
        self.lock()
        (self.path / folder).mkdir(exist_ok=True)
        self._copy(name).unlink(missing_ok=True)  # first, or the file would count as lost
        if self.file(name).exists():
            disk.rename(self.file(name), self.path / folder / _stamped(name))
            disk.sync_folder(self.path / GAMES)

    # Repair

    def good_copy(self, damage: Damage) -> bytes | None:
        name, copy = damage.file.name, self._copy(damage.file.name)
        try:
            if name == HEAD:
                self._load(copy, Head)
            elif match := _GAME.fullmatch(name) or _JOURNAL.fullmatch(name):
                self._numbered(copy, Game if match.re is _GAME else Journal, int(match[1]))
            data = copy.read_bytes()
            # A journal can be well formed and still not replay, and then so is an equal copy.
            return None if damage.file.exists() and damage.file.read_bytes() == data else data
        except (Damage, OSError):
            return None

    def restore(self, damage: Damage) -> bool:
        """Put back the last good copy, or else go on without the file. Its bytes are kept."""
        if damage.too_new or damage.file.name == GAMES:
            raise damage
        self.lock()
        name, copy = damage.file.name, self.good_copy(damage)
        good = copy
        if good is None and name == HEAD:
            good = _encoded(Head(self.id, secrets.token_hex(16)))[1]
        if good is None:
            self._move(name, DAMAGED)
            return False
        if damage.file.exists():
            (self.path / DAMAGED).mkdir(exist_ok=True)
            disk.replace(self.path / DAMAGED / _stamped(name), damage.file.read_bytes())
        damage.file.parent.mkdir(exist_ok=True)
        disk.replace(damage.file, good)
        self._keep_copy(name, good)
        return copy is not None


def _stamped(name: str) -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{time.time_ns() % 10**9:09}-{name}.bak"


def _encoded(value: Head | Game | Journal) -> tuple[str, bytes]:
    match value:
        case Head():
            name = HEAD
        case Game():
            name = game_file(value.number)
        case Journal():
            name = journal_file(value.game)
    return name, codec.dumps(value).encode()
