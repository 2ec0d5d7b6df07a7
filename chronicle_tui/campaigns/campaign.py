"""A campaign in memory. A change is made here and then saved, so a failed save loses nothing."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import cast

from attrs import evolve

from chronicle_tui.core import view
from chronicle_tui.core.chance import Chance
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.game import Game, Outcome, Story
from chronicle_tui.core.oath.terms import Boards
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.ruleset import Ruleset
from chronicle_tui.history import stories, timeline
from chronicle_tui.history.timeline import Entry
from chronicle_tui.storage import repair
from chronicle_tui.storage.damage import Conflict, Damage, Overtaken
from chronicle_tui.storage.folder import (
    HEAD,
    Busy,
    ChangedOutside,
    Folder,
    file_of,
    game_file,
    journal_file,
    journal_numbers,
    kept_files,
)
from chronicle_tui.storage.kept import Cause, Kept
from chronicle_tui.storage.library import Library, name_of
from chronicle_tui.storage.records import Bundle, Head, Journal, Save, typed_in
from chronicle_tui.storage.undone import left_in_undone
from chronicle_tui.text import MAX_GAMES, clean_name


def campaign_name(text: str) -> str:
    if not (name := clean_name(text, "A campaign's name")):
        raise Refusal("A campaign needs a name.")
    return name


def _has(whole: Kept, part: Kept) -> bool:
    """Whether the one says all that the other says."""
    settled = {each.key for each in whole.answers}
    return (
        whole.game == part.game
        and stories.holds(whole.story, part.story)
        and whole.answers[: len(part.answers)] == part.answers
        and all(each in whole.drafts or each.key in settled for each in part.drafts)
        and whole.pause_note.startswith(part.pause_note)
        and {*whole.notes}.issuperset(part.notes)
    )


class Campaign:
    def __init__(self, folder: Folder, head: Head | None = None) -> None:
        self.folder = folder
        # The saves as it was opened. With these it can go on elsewhere, should the folder go.
        self._files = folder.snapshot()
        self.head = head or cast(Head, self._read(HEAD))
        self.numbers = folder.numbers(self._files)
        self.read_only = ""  # why, if it is
        self.unsaved = ""  # why, if the last change has not reached the disk
        self._games: dict[int, Game] = {}
        self._journals: dict[int, Journal] = {}
        self._pending: dict[str, Save | None] = {}  # by the file's name. None withdraws it
        self._kept: dict[str, Kept] = {}  # by the file's name
        self._cause: Cause | None = None  # of the change that is being made
        self._written_over: dict[str, Save] = {}  # by that change, as they were before it
        self.changed_outside = False  # that is why it is unsaved
        # What a sync has left is merged in memory, and saved with the first change.
        self.conflicts: list[Conflict] = []
        if head is None and repair.is_forked(folder, self._files):
            from chronicle_tui.campaigns.imports import conflicts

            with self._in_memory(Cause.SYNC):
                self.conflicts = list(conflicts.merge(self))
        self._merged = [c.file for c in self.conflicts if c.merged and type(c) is not Overtaken]

    @classmethod
    def to_change(cls, folder: Folder) -> "Campaign":
        """Locked before anything is read, or else marked read-only."""
        busy = ""
        try:
            folder.lock()
        except Busy as refusal:
            busy = str(refusal)
        try:
            campaign = cls(folder)
        except Refusal:
            folder.unlock()
            raise
        campaign.read_only = busy
        return campaign

    @classmethod
    def to_browse(cls, folder: Folder) -> "Campaign":
        """Whatever can still be read of a damaged campaign."""
        campaign = cls(folder, Head(name_of(folder), ""))
        campaign.read_only = "This campaign is damaged, so it can only be read."
        return campaign

    # Reading

    def _read(self, name: str) -> Save:
        return self.folder.read(name, self._files.get(name))

    @property
    def name(self) -> str:
        return self.head.name

    @property
    def news(self) -> list[str]:
        """Of what a sync has left, wherever that held something else."""
        return [f"{c.file.name} {c.verdict}: {c.news}." for c in self.conflicts if c.news]

    @property
    def latest(self) -> Game:
        return self.game(self.numbers[-1])

    def ruleset(self, number: int) -> Ruleset:
        """Of that game, or of the nearest one on record."""
        return self.game(min(self.numbers, key=lambda each: abs(each - number))).ruleset

    def secret(self, number: int) -> str:
        return self.head.secret_of(number)

    def chance(self, number: int) -> Chance:
        return Chance(self.secret(number), number)

    def game(self, number: int | None) -> Game:
        number = self.numbers[-1] if number is None else number
        if number not in self._games:
            if number not in self.numbers:
                span = f"from {self.numbers[0]} to {self.numbers[-1]}"
                raise Refusal(f"This campaign has no game {number}. Its games run {span}.")
            self._games[number] = cast(Game, self._read(game_file(number)))
        return self._games[number]

    def shown(self, number: int | None, spoilers: bool) -> Game:
        return view.game(self.game(number), spoilers)

    def journal(self, number: int) -> Journal:
        if number not in self._journals:
            name = journal_file(number)
            saved = self._read(name) if name in self._files else Journal(number)
            self._journals[number] = cast(Journal, saved)
        return self._journals[number]

    def read_as(self, journal: Journal) -> None:
        """Take this for what its file says. It is saved with the next change to it."""
        self._journals[journal.game] = journal

    def timeline(
        self, spoilers: bool, numbers: Sequence[int] | None = None
    ) -> tuple[list[Entry], list[Damage]]:
        """A damaged game leaves a gap, and hides no other."""
        games, damaged = [], []
        for number in self.numbers if numbers is None else numbers:
            try:
                games.append(self.game(number))
            except Damage as damage:
                damaged.append(damage)
        remembered = {}
        for number in self._remembered_before(games):
            try:
                remembered[number] = self.journal(number).story
            except Damage as damage:
                damaged.append(damage)
        told = {number: story for number, story in remembered.items() if story != Story()}
        return timeline.shown(games, spoilers, told), damaged

    def _remembered_before(self, games: Sequence[Game]) -> list[int]:
        """The games in the gaps that lead up to these, if their journals may tell of them."""
        if not games:
            return []
        first = max((n for n in self.numbers if n < games[0].number), default=1)
        journals = (n for n in self.journal_numbers() if first <= n < games[-1].number)
        return [number for number in journals if number + 1 not in self.numbers]

    def last_entry(self, number: int, spoilers: bool) -> Entry | None:
        """What led up to this game, if the game before it is on record."""
        if number - 1 not in self.numbers:
            return None
        return next(iter(self.timeline(spoilers, [number - 1, number])[0]), None)

    def seats(self, number: int) -> Boards:
        """The boards that play a game, if anyone has said."""
        if number + 1 in self.numbers:
            return self.game(number + 1).previous.players
        return self.journal(number).seats

    def outcome(self, number: int) -> Outcome:
        """As a Chronicle or a seed gave it, with its story. The history has it `as_recalled`."""
        if number + 1 in self.numbers:
            return self.game(number + 1).previous
        return Outcome(story=self.journal(number).story)

    def story(self, number: int) -> Story:
        """A game's journal keeps it, until the game after is on record."""
        return self.outcome(number).story

    def ensure_place_for_story(self, number: int) -> None:
        if number > self.numbers[-1] and self.story(number) == Story():
            raise Refusal(f"The campaign has not reached game {number}.")

    def journal_numbers(self) -> list[int]:
        return sorted({*journal_numbers(self._files), *self._journals})

    def _open_journals(self) -> tuple[Journal, ...]:
        """A journal is done with once the game after it is on record."""
        journals = (self.journal(n) for n in self.journal_numbers() if n + 1 not in self.numbers)
        return tuple(journal for journal in journals if journal != Journal(journal.game))

    def bundle(self) -> Bundle:
        games = tuple(map(self.game, self.numbers))
        return Bundle(self.head, games, self._open_journals(), self.kept())

    def fork(self, number: int, name: str) -> Bundle:
        games = tuple(self.game(n) for n in self.numbers if n <= number)
        journals = tuple(each for each in self._open_journals() if each.game < number)
        kept = tuple(each for each in self.kept(whole=False) if each.game < number)
        return Bundle(evolve(self.head, name=campaign_name(name)), games, journals, kept)

    # What was replaced

    def kept(self, whole: bool = True) -> tuple[Kept, ...]:
        """The oldest first. A damaged one is refused if they must be `whole`, else left out."""
        saved = self.kept_for(None, whole)
        older = {each for each in left_in_undone(self.folder) if not self.holds(each)} - {*saved}
        return tuple(sorted((*older, *saved), key=lambda each: (each.when, each.is_story)))

    def kept_for(self, game: int | None, whole: bool = False) -> list[Kept]:
        """Those that have files of their own, the oldest first."""
        names = kept_files({*self._files, *self._kept}, game)
        for name in names:
            with suppress(*() if whole else (Damage,)):
                if name not in self._kept:
                    self._kept[name] = cast(Kept, self._read(name))
        found = (self._kept[name] for name in names if name in self._kept)
        return sorted(found, key=lambda each: each.when)

    def holds(self, kept: Kept) -> bool:
        """Whether the record, as it stands, has all of this."""
        saves: list[Save] = []
        with suppress(Damage):
            saves += (self.game(n) for n in (kept.game, kept.game + 1) if n in self.numbers)
            if kept.game + 1 not in self.numbers:
                saves.append(self.journal(kept.game))
        return any(_has(each, kept) for save in saves for each in typed_in(save, kept.cause))

    def keep(self, game: int, answers: Sequence[Decision] = (), story: Story | None = None) -> None:
        """Keep for good a game's answers, or its story, which are being replaced."""
        with self.change():
            assert self._cause is not None
            kept = Kept(game, self._cause, story or Story(), tuple(answers))
            kept = evolve(kept, ruleset=self.ruleset(game).name) if answers else kept
            if kept and all(kept.content != each.content for each in self.kept_for(game)):
                self.put(kept)

    def keep_the_rest(self, *saves: Save) -> None:
        """Keep whatever was typed in these that is neither in the record nor kept already."""
        with self.change():
            assert self._cause is not None
            for save in saves:
                self._keep_if_lost(typed_in(save, self._cause))

    def lacks(self, typed: Iterable[Kept]) -> list[Kept]:
        """Those that are neither in the record nor kept."""
        unheld = (each for each in typed if not self.holds(each))
        return [each for each in unheld if not any(_has(k, each) for k in self.kept_for(each.game))]

    def _keep_if_lost(self, typed: Iterable[Kept]) -> None:
        for kept in self.lacks(typed):
            self.put(kept)

    # Changing

    def ensure_writable(self) -> None:
        if self.read_only:
            raise Refusal(self.read_only)

    def rename(self, name: str) -> None:
        self.put(evolve(self.head, name=campaign_name(name)))

    def edit_story(self, number: int, story: Story) -> None:
        if number + 1 in self.numbers:
            after = self.game(number + 1)
            self.put(evolve(after, previous=evolve(after.previous, story=story)))
        else:
            self.ensure_place_for_story(number)
            self.put(evolve(self.journal(number), story=story))

    @contextmanager
    def change(self, cause: Cause = Cause.CHANGE) -> Iterator[None]:
        """Everything changed inside is saved together, as the outermost block ends, and with it
        any story that was replaced. If a block raises, the campaign is as it was before it."""
        self.ensure_writable()
        with self._in_memory(cause):
            yield
        # After a failure, changes wait until someone asks to try again.
        if not (self._cause or self.unsaved):
            with suppress(Refusal):
                self.flush()

    @contextmanager
    def _in_memory(self, cause: Cause) -> Iterator[None]:
        nested = self._cause is not None
        before = self.head, self.numbers, {**self._games}, {**self._journals}
        unsaved = {**self._kept}, {**self._pending}, {**self._written_over}
        self._cause = self._cause or cause
        try:
            yield
            if not nested and cause is not Cause.TYPING:  # a sitting keeps its own
                for save in self._written_over.values():
                    self._keep_if_lost(each for each in typed_in(save, cause) if each.is_words)
        except BaseException:
            self.head, self.numbers, self._games, self._journals = before
            self._kept, self._pending, self._written_over = unsaved
            raise
        finally:
            if not nested:
                self._cause, self._written_over = None, {}

    def put(self, value: Save) -> None:
        with self.change():
            spent = False
            match value:
                case Head():
                    self.head = value
                case Kept():
                    self._kept[file_of(value)] = value
                case Game():
                    if value.number in self.numbers:
                        self._write_over(self.game(value.number))
                    self._games[value.number] = value
                case Journal():
                    value = evolve(value, ruleset=self.ruleset(value.game).name)
                    self._write_over(self.journal(value.game))
                    self._journals[value.game] = value
                    spent = value == Journal(value.game) and value.game + 1 in self.numbers
            self._pending[file_of(value)] = None if spent else value

    def _write_over(self, save: Game | Journal) -> None:
        """It has to be read for this, so a damaged one is never written over."""
        self._written_over.setdefault(file_of(save), save)

    def add(self, games: Sequence[Game]) -> None:
        with self.change():
            if len(self.numbers) + len(games) > MAX_GAMES:
                raise Refusal(f"A campaign can have {MAX_GAMES:,} games at most.")
            for game in games:
                self.journal(game.number - 1)  # a damaged one must not be left behind
                self.put(game)
            self.numbers = sorted({*self.numbers, *(game.number for game in games)})

    def withdraw_latest(self) -> None:
        with self.change():
            self._write_over(self.latest)
            *self.numbers, number = self.numbers
            del self._games[number]
            self._pending[game_file(number)] = None

    def flush(self) -> None:
        try:
            if self._pending:
                self.folder.commit(self._pending)
            self._pending, self.unsaved = {}, ""
        except (OSError, Refusal) as error:
            cause = f"{error.strerror or error}." if isinstance(error, OSError) else error
            self.unsaved = f"Can't save in {self.folder.path}: {cause}"
            self.changed_outside = isinstance(error, ChangedOutside)
            raise Refusal(self.unsaved) from None
        while self._merged:
            with suppress(OSError):  # if it stays, it will be found to hold nothing new
                repair.set_aside(self.folder, self._merged.pop())

    def save_beside(self) -> None:
        """Save in spite of what came from outside, and leave that as a sync service would. The
        two are merged when the campaign is opened again."""
        while True:
            try:
                self.folder.commit(self._pending)
            except ChangedOutside as theirs:
                self.folder.give_way(theirs.name, copy=theirs.name in self._pending)
            else:
                self._pending, self.unsaved = {}, ""
                return

    def save_elsewhere(self, library: Library) -> list[int]:
        """Go on in a new folder. Returns the games that could not be read, and are not in it."""
        games, journals = [], []
        for number in self.numbers:
            with suppress(Damage):
                games.append(self.game(number))
        for number in self.journal_numbers():
            with suppress(Damage):
                if (journal := self.journal(number)) != Journal(number):
                    journals.append(journal)
        kept = self.kept(whole=False)
        folder = library.create(Bundle(self.head, tuple(games), tuple(journals), kept))
        folder.lock()
        self.folder.unlock()
        self.folder, self._files, self._pending, self.unsaved = folder, folder.snapshot(), {}, ""
        self._kept, self._merged = {}, []
        before, self.numbers = self.numbers, [game.number for game in games]
        return [number for number in before if number not in self.numbers]
