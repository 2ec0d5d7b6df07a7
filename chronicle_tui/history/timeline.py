"""What each game changed. Everything here is public, whatever it was worked out from."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from attrs import evolve

from chronicle_tui.core import view
from chronicle_tui.core.accounts import Account, WorldChanges
from chronicle_tui.core.events import Event
from chronicle_tui.core.game import Game, Outcome, Recalled, Story
from chronicle_tui.core.oath.cards import Card, Catalogue, known
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.oath.terms import Board, Boards, Oath, Suit, Way
from chronicle_tui.core.ruleset import Ruleset
from chronicle_tui.core.values import frozen
from chronicle_tui.history.hindsight import with_hindsight
from chronicle_tui.history.succession import with_chancellor


@frozen
class Entry:
    """One line of the timeline: a game, and the next one if the campaign has it."""

    game: Game
    after: Game | None
    changes: WorldChanges | None
    # How games ended that no next game tells of, from the entry before up to this one.
    remembered: tuple[tuple[int, Outcome], ...] = ()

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
        Entry(game, after.as_left, after.as_left.ruleset.history.changes(game, after.as_left))
        if after.number == game.number + 1
        else Entry(game, None, None)
        for game, after in pairwise(games)
    ]
    return [*entries, *(Entry(game, None, None) for game in games[-1:])]


@frozen
class Ending:
    """One game, and how it ended as far as anyone has told. It may have no world on record."""

    number: int
    entry: Entry | None
    after: Game | None
    opening: Outcome  # of the game before
    outcome: Outcome
    oath: Oath | None  # that it was played under
    ruleset: Ruleset
    told: bool = True  # False: it has yet to be played, or nothing is known of its end
    hearsay: bool = False  # only the next game's seed or Chronicle tells of it

    @property
    def game(self) -> Game | None:
        return self.entry.game if self.entry else None

    @property
    def changes(self) -> WorldChanges | None:
        return self.entry.changes if self.entry else None

    @property
    def vowed(self) -> Oath | None:
        return self.after.world.oath if self.after else self.outcome.story.recalled.oath

    @property
    def events(self) -> tuple[Event, ...]:
        return self.after.chronicle.events if self.after and self.after.chronicle else ()

    @property
    def citizens_before(self) -> tuple[Board, ...]:
        """As the game began."""
        return self.game.world.citizens if self.game else self.outcome.citizens

    @property
    def account(self) -> Account | None:
        return self.after.account if self.after else None

    @property
    def citizens_as_play_ended(self) -> Boards | None:
        """None where no Chronicle was recorded, as in a seed."""
        return self.account.ended.citizens if self.account else None

    @property
    def knelt(self) -> Boards:
        """Those known to have accepted Citizenship. Never the winner, even one put right since."""
        knelt = self.account.knelt if self.account else ()
        return tuple(board for board in knelt if board is not self.outcome.winner)

    @property
    def builder(self) -> Board | None:
        return builder(self.outcome, self.account)


def builder(outcome: Outcome, account: Account | None) -> Board | None:
    """Nobody is credited where the group has since given the win to an Exile, who can't build."""
    retold = outcome.story.recalled.ways
    if outcome.chancellor is Board.CHANCELLOR and (Way.USURPER in retold or Way.VISION in retold):
        return None
    return (account and account.builder) or outcome.winner


def every_game(entries: Sequence[Entry]) -> list[Ending]:
    """In order: those on record, and those that are only remembered or told of."""
    found: list[Ending] = []
    for entry in entries:
        game, after, last = entry.game, entry.after, entry.game.previous
        for number, outcome in entry.remembered:
            if found and found[-1].number == number:
                found[-1] = evolve(found[-1], outcome=outcome, told=True)
            else:
                found.append(_off_record(number, outcome, None, found, game.ruleset))
        is_new = not found or found[-1].number != entry.number - 1
        if is_new and entry.number > 1 and (last.winner or last.story != Story()):
            found.append(_off_record(entry.number - 1, last, game, found, game.ruleset))
        outcome = after.previous if after else Outcome()
        oath, told = game.world.oath, after is not None
        found.append(Ending(entry.number, entry, after, last, outcome, oath, game.ruleset, told))
    return list(_with_chancellors(found))


def _with_chancellors(games: Iterable[Ending]) -> Iterator[Ending]:
    last = None
    for each in games:
        opening, world = each.opening, each.game.world if each.game else None
        if last and last.number == each.number - 1:
            opening = evolve(opening, chancellor=last.outcome.chancellor)
        outcome = with_chancellor(each.outcome, each.number, each.ruleset, world, opening.winner)
        yield (last := evolve(each, opening=opening, outcome=outcome))


def _off_record(
    number: int, told: Outcome, after: Game | None, earlier: list[Ending], ruleset: Ruleset
) -> Ending:
    if earlier and earlier[-1].number == number - 1 and earlier[-1].told:
        return Ending(number, None, after, earlier[-1].outcome, told, earlier[-1].vowed, ruleset)
    hearsay = told.winner is not None and told.story.recalled == Recalled()
    return Ending(number, None, after, Outcome(), told, None, ruleset, hearsay=hearsay)


def endings(entries: Sequence[Entry]) -> list[Ending]:
    """Every game whose end is told, in order. Wins are counted from these alone."""
    return [each for each in every_game(entries) if each.told]


def counted(entries: Sequence[Entry]) -> list[Ending]:
    """The games that reigns and charts run over: those on record, and those remembered."""
    return [each for each in every_game(entries) if not each.hearsay]


def played(entries: Sequence[Entry]) -> list[Ending]:
    """Those, less the latest, which has yet to be played."""
    games = counted(entries)
    return games[:-1] if games and not games[-1].told else games


def up_to(entries: Sequence[Entry], number: int) -> Sequence[Entry]:
    """As far as the first that comes after this game, since that one may tell of it."""
    return entries[: 1 + sum(entry.number <= number for entry in entries)]


def follows(game: Game, after: Game) -> bool:
    return after.as_left.ruleset.history.follows(game, after.as_left)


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


def shown(
    games: Sequence[Game], spoilers: bool, remembered: Mapping[int, Story] | None = None
) -> list[Entry]:
    """The changes are worked out from the whole games, which then pass the gate."""
    gated = {each.number: view.game(each, spoilers) for each in games}
    told = [
        (n, Outcome(story=story).as_recalled) for n, story in sorted((remembered or {}).items())
    ]
    entries = []
    for entry in timeline(games):
        before = tuple(each for each in told if each[0] < entry.number)
        del told[: len(before)]
        after = entry.after and gated[entry.after.number]
        after = (
            view.game(entry.after, spoilers) if entry.after and after and after.retired else after
        )
        entries.append(Entry(gated[entry.number], after, entry.changes, before))
    return with_hindsight(entries)


def stacks(entries: Iterable[Entry]) -> dict[int, dict[Suit, int]]:
    """The denizens of each suit that were not in the world yet, as each game began, where known.

    The suits in the world would give away the cards removed, so these stand in for them.
    """
    counts = ((entry.number, entry.game.world.scene().stacks.suits) for entry in entries)
    return {game: dict(zip(Suit, suits, strict=True)) for game, suits in counts if suits}
