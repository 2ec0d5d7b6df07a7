"""What each game changed. Everything here is public, whatever it was worked out from."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from attrs import frozen

from chronicle_tui.core import view
from chronicle_tui.core.accounts import Account, WorldChanges
from chronicle_tui.core.events import Event
from chronicle_tui.core.game import Game, Outcome, Story
from chronicle_tui.core.oath.cards import Card, Catalogue, known
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.oath.terms import Board, Boards, Suit
from chronicle_tui.history.hindsight import with_hindsight


@frozen
class Entry:
    """One line of the timeline: a game, and the next one if the campaign has it."""

    game: Game
    after: Game | None
    changes: WorldChanges | None

    @property
    def number(self) -> int:
        return self.game.number

    @property
    def ended(self) -> Scene | None:
        """The scene as play ended. None where no Chronicle was recorded, as with a seed."""
        return self.after.account.ended if self.after and self.after.account else None


def timeline(games: Sequence[Game]) -> list[Entry]:
    """`games` are in order, and may have gaps."""
    entries = [
        Entry(game, after, after.ruleset.history.changes(game, after))
        if after.number == game.number + 1
        else Entry(game, None, None)
        for game, after in pairwise(games)
    ]
    return [*entries, *(Entry(game, None, None) for game in games[-1:])]


def played(entries: Sequence[Entry]) -> Sequence[Entry]:
    """Every game on record but the latest, which has yet to be played."""
    return entries[:-1] if entries and entries[-1].after is None else entries


@frozen
class Ending:
    """How one game ended. The game itself may be off the record: the next one tells of it."""

    number: int
    game: Game | None
    after: Game
    changes: WorldChanges | None

    @property
    def outcome(self) -> Outcome:
        return self.after.previous

    @property
    def events(self) -> tuple[Event, ...]:
        return self.after.chronicle.events if self.after.chronicle else ()

    @property
    def citizens_before(self) -> tuple[Board, ...]:
        """As the game began."""
        return self.game.world.citizens if self.game else self.outcome.citizens

    @property
    def account(self) -> Account | None:
        return self.after.account

    @property
    def citizens_as_play_ended(self) -> Boards | None:
        """None where no Chronicle was recorded, as in a seed."""
        return self.account.ended.citizens if self.account else None

    @property
    def knelt(self) -> Boards:
        """The boards that are known to have accepted Citizenship in the Chronicle."""
        return self.account.knelt if self.account else ()


def endings(entries: Sequence[Entry]) -> list[Ending]:
    """Every game whose end is on record, in order. Wins are counted from these alone."""
    found: list[Ending] = []
    for entry in entries:
        before, told = entry.number - 1, entry.game.previous
        is_new = not found or found[-1].number != before
        if is_new and before and (told.winner or told.story != Story()):
            found.append(Ending(before, None, entry.game, None))
        if entry.after:
            found.append(Ending(entry.number, entry.game, entry.after, entry.changes))
    return found


def follows(game: Game, after: Game) -> bool:
    return after.ruleset.history.follows(game, after)


@frozen
class Sighting:
    game: int
    slot: int
    site: Card
    side: Card  # the card itself, or its ruin
    at_start: bool  # False: it came to light only during that game
    catalogue: Catalogue


def sightings(entries: Iterable[Entry]) -> dict[Card, list[Sighting]]:
    """Every game in which each site, denizen and edifice was seen faceup on the map."""
    seen: dict[Card, list[Sighting]] = {}
    for entry in entries:
        for card, sighting in _seen_in(entry):
            life = seen.setdefault(sighting.catalogue.piece(card), [])
            if not life or life[-1].game != sighting.game:
                life.append(sighting)
    return seen


def _seen_in(entry: Entry) -> Iterator[tuple[Card, Sighting]]:
    maps = [(entry.game.world.map, True)]
    if entry.ended:
        maps.append((entry.ended.map, False))
    for sites, at_start in maps:
        for slot, site in enumerate(sites, 1):
            for card in filter(known, (site.name, *site.cards) if site.faceup else ()):
                yield (
                    card,
                    Sighting(entry.game.number, slot, site.name, card, at_start, site.catalogue),
                )


def shown(games: Sequence[Game], spoilers: bool) -> list[Entry]:
    """The changes are worked out from the whole games, which then pass the gate."""
    gated = {each.number: view.game(each, spoilers) for each in games}
    entries = [
        Entry(gated[entry.number], entry.after and gated[entry.after.number], entry.changes)
        for entry in timeline(games)
    ]
    return with_hindsight(entries)


def stacks(entries: Iterable[Entry]) -> dict[int, dict[Suit, int]]:
    """The denizens of each suit that were not in the world yet, as each game began, where known.

    The suits in the world would give away the cards removed, so these stand in for them.
    """
    counted = ((entry.number, entry.game.world.scene().stacks.suits) for entry in entries)
    return {game: dict(zip(Suit, suits, strict=True)) for game, suits in counted if suits}
