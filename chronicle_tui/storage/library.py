"""The saves folder: its campaigns and its trash."""

import os
import shutil
import unicodedata
from contextlib import suppress
from pathlib import Path

from chronicle_tui.core.game import Outcome, Story
from chronicle_tui.core.oath.terms import Dealer, Oath
from chronicle_tui.core.play import Play
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.values import frozen
from chronicle_tui.storage import codec, disk
from chronicle_tui.storage.damage import Damage
from chronicle_tui.storage.folder import Folder, game_file, journal_file
from chronicle_tui.storage.records import Bundle
from chronicle_tui.text import one_line, quoted, slug

LIGHT = ".light-theme"


@frozen
class Summary:
    """A line of the campaign list. Only the name is sure to be there if `damage` is."""

    folder: Folder
    name: str
    game: int | None = None
    dealer: Dealer | None = None
    oath: Oath | None = None
    last: Outcome = Outcome()
    unfinished: bool = False
    paused: Play | None = None
    seated: Story = Story()  # for the names of those at the boards
    changed: float = 0
    damage: str = ""


class Library:
    def __init__(self, path: Path) -> None:
        self.path = path

    @property
    def trash(self) -> "Library":
        return Library(self.path / ".trash")

    @property
    def prefers_light(self) -> bool:
        return os.path.exists(self.path / LIGHT)  # noqa: PTH110 (this one never raises)

    def prefer_light(self, light: bool) -> None:
        with suppress(OSError):  # the theme then lasts only until the app is closed
            if light:
                self.path.mkdir(parents=True, exist_ok=True)
                (self.path / LIGHT).touch()
            else:
                (self.path / LIGHT).unlink()

    def folders(self) -> list[Folder]:
        if self.path.is_file():
            raise Refusal(f"The saves folder {self.path} is a file.")
        names = sorted(name for name in disk.entries(self.path) if not name.startswith("."))
        return [folder for name in names if (folder := Folder(self.path / name)).exists()]

    def summaries(self) -> list[Summary]:
        """The most recently played first."""
        return sorted(map(summary, self.folders()), key=lambda each: -each.changed)

    def named(self, name: str) -> list[Folder]:
        return [folder for folder in self.folders() if _folded(name_of(folder)) == _folded(name)]

    def find(self, wanted: str) -> Folder:
        """By id, by name in any letter case, or by the path of the folder or a file in it."""
        for folder in self.folders():
            if folder.id == wanted.strip().lower() or folder.id == wanted:
                return folder
        named = self.named(wanted)
        if len(named) > 1:
            ids = ", ".join(folder.id for folder in named)
            raise Refusal(f"{len(named)} campaigns are called {quoted(wanted)}. Use an id: {ids}.")
        if named:
            return named[0]
        path = Path(os.path.expanduser(wanted))  # noqa: PTH111 (this one never raises)
        if wanted and os.path.exists(path):  # noqa: PTH110 (nor does this, on a long name)
            for candidate in (path.resolve(), *path.resolve().parents[:2]):
                if candidate.is_dir() and Folder(candidate).exists():
                    return Folder(candidate)
        raise Refusal(f"There is no campaign {quoted(wanted)} in {self.path}. Try: chronicle list")

    def create(self, bundle: Bundle) -> Folder:
        """The campaign appears whole, or not at all."""
        target = self._unused(slug(bundle.campaign.name))
        draft = self.path / f".{target.name}.tmp"
        try:
            Folder(draft).fill(bundle)
            disk.rename(draft, target)
        except OSError as error:
            shutil.rmtree(draft, ignore_errors=True)
            raise Refusal(f"Can't save in {self.path}: {error.strerror}.") from None
        return Folder(target)

    def take(self, folder: Folder) -> Folder:
        """Move a campaign here: into the trash, or back out of it."""
        folder.lock()  # to be sure that nobody has it open
        folder.unlock()
        target = self.path / folder.id
        self.path.mkdir(parents=True, exist_ok=True)
        target = self._unused(folder.id) if target.exists() else target
        disk.rename(folder.path, target)
        return Folder(target)

    def destroy(self, folder: Folder) -> None:
        doomed = self.path / f".{folder.id}.tmp"
        disk.rename(folder.path, doomed)
        shutil.rmtree(doomed, ignore_errors=True)

    def _unused(self, stem: str) -> Path:
        while os.path.lexists(path := self.path / f"{stem}-{os.urandom(2).hex()}"):
            pass
        return path


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", one_line(name)).casefold().replace("’", "'")


def name_of(folder: Folder) -> str:
    try:
        return Folder(folder.path).head().name
    except Damage:
        return one_line(folder.id)


def summary(folder: Folder) -> Summary:
    first = _summary(folder)
    return _summary(folder) if first.damage else first  # a change may have landed midway


def _at_hand(folder: Folder, number: int) -> tuple[bool, Play, Story]:
    """Whether its Chronicle is begun, and how play stands. To read it all would load a ruleset."""
    journal = folder.raw(journal_file(number))
    with suppress(Refusal, LookupError):
        if isinstance(journal["decisions"], list):
            play = codec.structured(journal["play"], Play) if "play" in journal else Play()
            return bool(journal["decisions"]), play, codec.structured(journal["story"], Story)
    whole = folder.journal(number)  # which names the fault
    return bool(whole.decisions), whole.play, whole.story


def _summary(folder: Folder) -> Summary:
    """Reads only what the list shows, so that a hundred campaigns list as fast as ten."""
    try:
        name, files = folder.head().name, folder.names()
        number = folder.numbers(files)[-1]
        file = folder.file(game_file(number))
        game = folder.raw(file.name)
        try:
            world = game["world"]
            facts = (
                codec.structured(world["dealer"], Dealer),
                codec.structured(world["oath"], Oath),
                codec.structured(game["previous"], Outcome).as_recalled,
            )
        except (Refusal, LookupError, TypeError):
            whole = folder.game(number)  # which reads it properly, or names the fault
            facts = (whole.world.dealer, whole.world.oath, whole.previous.as_recalled)
        begun = _at_hand(folder, number) if journal_file(number) in files else None
        unfinished, play, seated = begun or (False, Play(), Story())
        paused = play if play.pause and not unfinished else None
        changed = file.parent.stat().st_mtime
        return Summary(folder, name, number, *facts, unfinished, paused, seated, changed)
    except (Damage, OSError) as damage:
        return Summary(folder, name_of(folder), damage=one_line(str(damage)))
