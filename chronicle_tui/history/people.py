"""Who played and who reigned, from the names in the games' stories. A board is never a person."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto

from chronicle_tui.core.game import Outcome
from chronicle_tui.core.oath.cards import Card
from chronicle_tui.core.oath.terms import Board, Oath, Way
from chronicle_tui.core.values import frozen
from chronicle_tui.history.timeline import Ending, Entry, counted, endings


class Began(Enum):
    FOUNDED = auto()  # with game 1
    WON = auto()  # with the win of an Exile or a Citizen
    SEATED = auto()  # the last winner didn't take the seat, or didn't keep it
    EARLIER = auto()  # before the record, whose first word is that the Chancellor won
    UNKNOWN = auto()


class Ended(Enum):
    DEFEATED = auto()  # an Exile or a Citizen won
    STEPPED_DOWN = auto()  # the Chancellor won, and someone else sat next
    LAPSED = auto()  # the Chancellor won, and the next game had no Empire
    UNKNOWN = auto()
    NOT_YET = auto()


@frozen
class Reign:
    """Games in a row under one Chancellor. A win prolongs it, and any defeat ends it."""

    name: str  # empty if nobody said who sat
    nth: int  # among the reigns of that name, from 1
    entries: tuple[Ending, ...]  # the latest reign has the unplayed game too
    began: Began
    ended: Ended

    @property
    def board(self) -> Board | None:
        """The Chancellor's. None for a game with no Empire, which is a reign only in form."""
        return self.entries[0].outcome.chancellor

    @property
    def games(self) -> tuple[int, ...]:
        """Those that were played."""
        numbers = tuple(entry.number for entry in self.entries)
        unplayed = self.ended is Ended.NOT_YET and not self.entries[-1].told
        return numbers[:-1] if unplayed else numbers

    @property
    def oaths(self) -> tuple[Oath, ...]:
        """One for each game whose oath is known."""
        return tuple(each.oath for each in self.entries if each.oath)

    @property
    def opening(self) -> Outcome:
        """Of the game before its first."""
        return self.entries[0].opening

    @property
    def closing(self) -> Outcome:
        """Of its last game, or an empty outcome."""
        return self.entries[-1].outcome


def reigns(entries: Sequence[Entry]) -> list[Reign]:
    """Each game belongs to one reign. Where a reign starts never depends on a later game."""
    found: list[Reign] = []
    counts, games = Counter[str](), counted(entries)
    by_number = {each.number: each for each in games}
    for name, run in _runs(games):
        first, last = run[0], run[-1]
        to_come = last is games[-1] and not last.told
        if not name and to_come and first is last and first.outcome.chancellor:
            name = _winner(first.opening)  # nobody has sat yet, and the seat is theirs
        counts[name] += 1
        ended = Ended.NOT_YET if to_come else _ended(last, by_number.get(last.number + 1))
        succeeds = bool(found) and found[-1].ended is Ended.STEPPED_DOWN
        began = Began.SEATED if succeeds else _began(first, name)
        found.append(Reign(name, counts[name] if name else 0, run, began, ended))
    return found


def _winner(outcome: Outcome) -> str:
    return outcome.story.name(outcome.winner)


def _runs(games: Sequence[Ending]) -> Iterator[tuple[str, tuple[Ending, ...]]]:
    name = ""
    run: list[Ending] = []
    for game in games:
        sitter = game.outcome.sitter
        if run and not _goes_on(run, name, game, sitter):
            yield name, tuple(run)
            name, run = "", []
        if not run and game.opening.defended and game.opening.winner is game.outcome.chancellor:
            name = _winner(game.opening)
        name = sitter or name
        run.append(game)
    if run:
        yield name, tuple(run)


def _goes_on(run: Sequence[Ending], name: str, game: Ending, sitter: str) -> bool:
    if not run[-1].told or run[-1].number != game.number - 1:
        return False  # a gap
    if None in (run[-1].outcome.chancellor, game.outcome.chancellor):
        return False
    if winner := game.opening.winner:
        same = name == sitter if name and sitter else winner is game.outcome.chancellor
        return game.opening.defended and same
    if name or sitter:
        return name == sitter
    # Old seeds name no winner. Games of which nothing is known make one stretch.
    return not (run[0].opening.winner or run[0].outcome.winner or game.outcome.winner)


def _began(first: Ending, name: str) -> Began:
    before = first.opening
    if first.number == 1:
        return Began.FOUNDED
    if before.winner is None:
        return Began.UNKNOWN
    if name and _winner(before) not in ("", name):
        return Began.SEATED
    if not name and first.outcome.chancellor not in (before.winner, Board.CHANCELLOR):
        return Began.SEATED
    return Began.EARLIER if before.defended else Began.WON


def _ended(last: Ending, following: Ending | None) -> Ended:
    if not last.outcome.defended:
        return Ended.DEFEATED if last.outcome.winner else Ended.UNKNOWN
    if following is None:
        return Ended.UNKNOWN
    return Ended.STEPPED_DOWN if following.outcome.chancellor else Ended.LAPSED


@frozen
class Seat:
    game: int
    board: Board
    citizen: bool  # as the game began, or as play ended
    knelt: bool  # accepted Citizenship in that game's Chronicle


@frozen
class Win:
    game: int
    board: Board
    ways: tuple[Way, ...]  # none, if the game came from a seed
    vision: Card | None


@frozen
class Deed:
    game: int  # in whose Chronicle
    edifice: Card
    repaired: bool


@frozen
class Person:
    name: str
    seats: tuple[Seat, ...]  # two in one game, for someone who played two boards
    wins: tuple[Win, ...]
    reigns: tuple[Reign, ...]
    works: tuple[Deed, ...]

    @property
    def games(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(seat.game for seat in self.seats))


def people(entries: Sequence[Entry]) -> list[Person]:
    """Everyone who is named in a finished game: most wins first, then most games."""
    seats: dict[str, list[Seat]] = {}
    wins: dict[str, list[Win]] = {}
    works: dict[str, list[Deed]] = {}
    ruled: dict[str, list[Reign]] = {}
    for ending in endings(entries):
        outcome = ending.outcome
        for player in outcome.story.names:
            if player.name:
                seats.setdefault(player.name, []).append(_seat(ending, player.board))
        if outcome.winner and (name := _winner(outcome)):
            win = Win(ending.number, outcome.winner, outcome.ways, outcome.vision)
            wins.setdefault(name, []).append(win)
        if name := outcome.story.name(ending.builder):
            works.setdefault(name, []).extend(_works(ending))
    for reign in reigns(entries):
        ruled.setdefault(reign.name, []).append(reign)
    everyone = (
        Person(
            name,
            tuple(seats[name]),
            tuple(wins.get(name, ())),
            tuple(ruled.get(name, ())),
            tuple(works.get(name, ())),
        )
        for name in seats
    )
    return sorted(everyone, key=lambda p: (-len(p.wins), -len(p.games), p.name.casefold()))


def _seat(ending: Ending, board: Board) -> Seat:
    citizens = (*ending.citizens_before, *(ending.citizens_as_play_ended or ()))
    succeeded = board is ending.outcome.winner and Way.SUCCESSOR in ending.outcome.ways
    citizen = board in citizens and board is not ending.outcome.chancellor
    return Seat(ending.number, board, citizen or succeeded, board in ending.knelt)


def _works(ending: Ending) -> Iterator[Deed]:
    if ending.changes:
        yield from (Deed(ending.number, card, False) for card in ending.changes.built)
        yield from (Deed(ending.number, card, True) for card in ending.changes.repaired)


def wins_by_way(entries: Sequence[Entry]) -> Counter[tuple[Way, ...]]:
    """Each recorded ending counts once, under all of its ways together, or under none."""
    return Counter(_in_order(ending.outcome.ways) for ending in endings(entries))


def _in_order(ways: Sequence[Way]) -> tuple[Way, ...]:
    return tuple(way for way in Way if way in ways)
