"""All that can be said of each game, from it and the games before it. Nothing here is hidden."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from enum import Enum, auto

from chronicle_tui.core.events import OathVowed
from chronicle_tui.core.oath.cards import Card, known
from chronicle_tui.core.oath.terms import Oath, Way
from chronicle_tui.core.values import frozen
from chronicle_tui.history.land import Age, Land, lands
from chronicle_tui.history.people import Began, Reign, reigns
from chronicle_tui.history.timeline import Ending, Entry, endings


class Feat(Enum):
    """Things that happen for a first time."""

    DEFENCE = auto()  # the Chancellor wins
    VISION = auto()
    SUCCESSION = auto()
    KNEELING = auto()
    BUILDING = auto()
    RUIN = auto()
    HEALING = auto()
    OATH = auto()  # the next game's
    EVERY_OATH = auto()


@frozen
class Career:
    """The winner's, where every earlier game has its names."""

    wins: int
    games: int | None  # None unless all who played were named


@frozen
class Annal:
    ending: Ending
    land: Land | None
    last: Ending | None  # the game before
    reign: Age | None  # with this game
    longest: int  # the games of the longest earlier reign, or 0 if that is not known
    firsts: frozenset[Feat]  # only where the record runs whole from game 1
    career: Career | None
    away: dict[Card, int]  # for a site that came back, the last game that it was seen in

    @property
    def oath(self) -> Oath | None:
        """The one that the game was played under."""
        vowed = next((e for e in self.ending.events if isinstance(e, OathVowed)), None)
        return vowed.old if vowed else self.ending.oath


def annals(entries: Sequence[Entry]) -> Iterator[Annal]:
    """One for each of `history.endings`."""
    ended = endings(entries)
    lengths = dict(pair for reign in reigns(entries) if reign.board for pair in _lengths(reign))
    memory = _Memory()
    for ending, land in zip(ended, lands(ended), strict=True):
        yield memory.annal(ending, land, lengths.get(ending.number))


def _lengths(reign: Reign) -> Iterator[tuple[int, Age]]:
    age = Age(0, exact=reign.began in (Began.FOUNDED, Began.WON, Began.SEATED))
    holder = reign.opening.story.name(reign.opening.winner)
    for entry in reign.entries:
        sitter = entry.outcome.sitter
        unwatched = entry.number > 1 and entry.opening.winner is None
        if unwatched or (age.games and holder and sitter and sitter != holder):
            age = Age(0, exact=False)  # the throne changed hands, or may have, nobody says when
        holder = sitter or holder
        age = age.older
        yield entry.number, age


class _Memory:
    def __init__(self) -> None:
        self.last: Ending | None = None
        self.whole = True  # every game so far has its Chronicle on record
        self.named = True  # and its winner's name
        self.seated = True  # and every player's
        self.seen: set[Hashable] = set()
        self.wins = Counter[str]()
        self.games = Counter[str]()
        self.longest = 0  # of the reigns that are over
        self.reigned = 0
        self.last_seen: dict[Card, int] = {}

    def annal(self, ending: Ending, land: Land | None, reign: Age | None) -> Annal:
        last = self.last if self.last and self.last.number == ending.number - 1 else None
        unbroken = last is not None or ending.number == 1
        self.whole &= unbroken and bool(ending.events and ending.game and ending.game.world.mapped)
        if reign is None or reign.games == 1:
            self.longest = max(self.longest, self.reigned)
        self.reigned = reign.games if reign else 0
        annal = Annal(
            ending=ending,
            land=land,
            last=last,
            reign=reign,
            longest=self.longest if self.whole else 0,
            firsts=frozenset(self._firsts(ending, land) if self.whole and land else ()),
            career=self._career(ending, unbroken),
            away=self._away(ending, land),
        )
        self.last = ending
        return annal

    def _firsts(self, ending: Ending, land: Land) -> Iterator[Feat]:
        outcome = ending.outcome
        if ending.number == 1 and ending.game:
            self.seen.add(ending.game.world.oath)
        if land.standing or land.ruined:
            self.seen.add(Feat.BUILDING)
        if land.repaired or land.cleared:
            self.seen |= {Feat.BUILDING, Feat.RUIN}
        oath = ending.vowed
        if oath not in self.seen:
            self.seen.add(oath)
            yield Feat.EVERY_OATH if self.seen.issuperset(Oath) else Feat.OATH
        happened = {
            Feat.DEFENCE: outcome.defended,
            Feat.VISION: Way.VISION in outcome.ways,
            Feat.SUCCESSION: Way.SUCCESSOR in outcome.ways,
            Feat.KNEELING: bool(ending.knelt),
            Feat.BUILDING: bool(land.built or (ending.account and ending.account.built_at)),
            Feat.RUIN: bool(land.ruined),
            Feat.HEALING: bool(ending.changes and ending.changes.healed),
        }
        for feat in Feat:
            if happened.get(feat) and feat not in self.seen:
                self.seen.add(feat)
                yield feat

    def _career(self, ending: Ending, unbroken: bool) -> Career | None:
        outcome = ending.outcome
        winner = outcome.story.name(outcome.winner)
        self.named &= unbroken and bool(winner)
        self.seated &= bool(outcome.players) and all(map(outcome.story.name, outcome.players))
        self.seated &= ending.game is not None  # memory may have left somebody out
        self.wins[winner] += 1
        self.games.update({player.name for player in outcome.story.names})
        if not self.named:
            return None
        return Career(self.wins[winner], self.games[winner] if self.seated else None)

    def _away(self, ending: Ending, land: Land | None) -> dict[Card, int]:
        if land is None:
            return {}
        seen = (place.name for place in (*land.kept, *land.lost) if known(place.name))
        self.last_seen |= dict.fromkeys(seen, ending.number)
        return {name: self.last_seen[name] for name in land.new if name in self.last_seen}
