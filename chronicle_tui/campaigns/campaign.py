"""A campaign in memory. A change is made here and then saved, so a failed save loses nothing."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import cast

from attrs import evolve

from chronicle_tui.core import view
from chronicle_tui.core.engine.answers import Boards
from chronicle_tui.core.mending.reconstruct import new_box, unrecorded_box
from chronicle_tui.core.pieces.chance import Chance
from chronicle_tui.core.pieces.terms import Dealer, Oath, Refusal
from chronicle_tui.core.record import history
from chronicle_tui.core.record.game import Game, Story
from chronicle_tui.storage import repair
from chronicle_tui.storage.folder import Busy, Damage, Folder, game_file, journal_file
from chronicle_tui.storage.library import Library, name_of
from chronicle_tui.storage.records import Bundle, Head, Journal
from chronicle_tui.text import MAX_GAMES, clean_name


def campaign_name(text: str) -> str:
    if not (name := clean_name(text, "A campaign's name")):
        raise Refusal("A campaign needs a name.")
    return name


def new_head(name: str) -> Head:
    return Head(campaign_name(name), secrets.token_hex(16))


def from_new_box(name: str, dealer: Dealer) -> Bundle:
    head = new_head(name)
    return Bundle(head, (Game(new_box(dealer, Chance(head.secret, 0))),))


def from_unrecorded_box(name: str, game: int, oath: Oath) -> Bundle:
    return Bundle(new_head(name), (Game(unrecorded_box(game, oath)),))


class Campaign:
    def __init__(self, folder: Folder, head: Head | None = None) -> None:
        self.folder = folder
        self.head = head or folder.head()
        self.numbers = folder.numbers()
        self.read_only = ""  # why, if it is
        self.unsaved = ""  # why, if the last change has not reached the disk
        self._games: dict[int, Game] = {}
        self._journals: dict[int, Journal] = {}
        self._pending: list[Callable[[Folder], None]] = []
        self._spare: dict[str, bytes] = {}  # its games as it was opened, unchecked

    @classmethod
    def to_change(cls, folder: Folder) -> "Campaign":
        """Locked before anything is read, or else marked read-only."""
        busy = ""
        try:
            folder.lock()
        except Busy as refusal:
            busy = str(refusal)
        except OSError:
            pass  # a read-only folder can still be browsed, and a save will say what is wrong
        try:
            campaign = cls(folder)
            campaign._hold()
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

    def _hold(self) -> None:
        """Keep enough in memory to go on elsewhere, should the folder go."""
        self._spare = self.folder.game_bytes()
        for number in self.folder.journal_numbers():
            with suppress(Damage):  # it is reported when that journal is needed
                self.journal(number)

    # Reading

    @property
    def name(self) -> str:
        return self.head.name

    @property
    def latest(self) -> Game:
        return self.game(self.numbers[-1])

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
            self._games[number] = self.folder.game(number)
        return self._games[number]

    def shown(self, number: int | None, spoilers: bool) -> Game:
        return view.game(self.game(number), spoilers)

    def journal(self, number: int) -> Journal:
        if number not in self._journals:
            self._journals[number] = self.folder.journal(number)
        return self._journals[number]

    def timeline(
        self, spoilers: bool, numbers: Sequence[int] | None = None
    ) -> tuple[list[history.Entry], list[Damage]]:
        """A damaged game leaves a gap, and hides no other."""
        games, damaged = [], []
        for number in self.numbers if numbers is None else numbers:
            try:
                games.append(self.game(number))
            except Damage as damage:
                damaged.append(damage)
        return view.timeline(games, spoilers), damaged

    def last_entry(self, number: int, spoilers: bool) -> history.Entry | None:
        """What led up to this game, if the game before it is on record."""
        if number - 1 not in self.numbers:
            return None
        return next(iter(self.timeline(spoilers, [number - 1, number])[0]), None)

    def seats(self, number: int) -> Boards:
        """The boards that play a game, if anyone has said."""
        if number + 1 in self.numbers:
            return self.game(number + 1).previous.players
        return self.journal(number).seats

    def story(self, number: int) -> Story:
        """A game's journal keeps it, until the game after is on record."""
        if number + 1 in self.numbers:
            return self.game(number + 1).previous.story
        return self.journal(number).story

    def ensure_place_for_story(self, number: int) -> None:
        in_a_gap = number != self.numbers[-1] and number + 1 not in self.numbers
        if in_a_gap and self.story(number) == Story():
            raise Refusal(
                f"Game {number + 1} is not on record, and it keeps game {number}'s story."
            )

    def journal_numbers(self) -> list[int]:
        return sorted({*self.folder.journal_numbers(), *self._journals})

    def _open_journals(self) -> tuple[Journal, ...]:
        """A journal is done with once the game after it is on record."""
        journals = (self.journal(n) for n in self.journal_numbers() if n + 1 not in self.numbers)
        return tuple(journal for journal in journals if journal != Journal(journal.game))

    def bundle(self) -> Bundle:
        return Bundle(self.head, tuple(map(self.game, self.numbers)), self._open_journals())

    def fork(self, number: int, name: str) -> Bundle:
        games = tuple(self.game(n) for n in self.numbers if n <= number)
        journals = tuple(each for each in self._open_journals() if each.game < number)
        return Bundle(evolve(self.head, name=campaign_name(name)), games, journals)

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

    def put(self, value: Head | Game | Journal) -> None:
        self.ensure_writable()
        match value:
            case Head():
                self.head = value
            case Game():
                self._games[value.number] = value
            case Journal():
                self.journal(value.game)  # a damaged one must not be written over
                self._journals[value.game] = value
        self._save(lambda folder: folder.save(value))

    def add(self, games: Sequence[Game]) -> None:
        self.ensure_writable()
        if len(self.numbers) + len(games) > MAX_GAMES:
            raise Refusal(f"A campaign can have {MAX_GAMES:,} games at most.")
        for game in games:
            self.journal(game.number - 1)  # the folder leaves behind only what we have read
            # A journal left from an undone game of this number was not about this world.
            if (journal := self.journal(game.number)).cursor:
                self.put(evolve(journal, cursor=0))
        self._games |= {game.number: game for game in games}
        self.numbers = sorted({*self.numbers, *(game.number for game in games)})
        self._save(lambda folder: folder.add_games(games))

    def tidy(self, journal: Journal) -> None:
        """Save a journal after the change that it follows, which stands even if this fails."""

        def change(folder: Folder) -> None:
            with suppress(OSError, Refusal):
                if journal == Journal(journal.game):
                    folder.withdraw(journal_file(journal.game))
                else:
                    folder.save(journal)

        if self.journal(journal.game) != journal:
            self._journals[journal.game] = journal
            self._save(change)

    def withdraw_latest(self) -> None:
        self.ensure_writable()
        *self.numbers, number = self.numbers
        del self._games[number]
        self._save(lambda folder: folder.withdraw(game_file(number)))

    def _save(self, change: Callable[[Folder], None]) -> None:
        self._pending.append(change)
        # After a failure, changes wait their turn until someone asks to try again.
        if not self.unsaved:
            with suppress(Refusal):
                self.flush()

    def flush(self) -> None:
        try:
            while self._pending:
                self._pending[0](self.folder)
                del self._pending[0]
            self.unsaved = ""
        except (OSError, Refusal) as error:
            cause = f"{error.strerror or error}." if isinstance(error, OSError) else error
            self.unsaved = f"Can't save in {self.folder.path}: {cause}"
            raise Refusal(self.unsaved) from None

    def save_elsewhere(self, library: Library) -> list[int]:
        """Go on in a new folder. Returns the games that could not be read, and are not in it."""
        games = {number: self._rescued_game(number) for number in self.numbers}
        whole = tuple(game for game in games.values() if game)
        journals = tuple(each for each in self._journals.values() if each != Journal(each.game))
        folder = library.create(Bundle(self.head, whole, journals))
        folder.lock()
        list(repair.faults(folder))  # having read each file, the folder will agree to replace it
        self.folder.unlock()
        self.folder, self._pending, self.unsaved = folder, [], ""
        self.numbers = [game.number for game in whole]
        return [number for number, game in games.items() if game is None]

    def _rescued_game(self, number: int) -> Game | None:
        name = game_file(number)
        with suppress(Damage):
            return self.game(number)
        with suppress(Damage):
            return cast(Game, self.folder.parsed(name, self._spare.get(name, b"")))
        return None
