"""What the book holds, whether it is set as HTML or as Markdown."""

from collections.abc import Sequence

from attrs import frozen

from chronicle_tui.core.english import cardinal, games_label, listed, runs
from chronicle_tui.core.game import Outcome, Story
from chronicle_tui.core.oath.cards import Card, Cards, Kind
from chronicle_tui.dates import MONTHS
from chronicle_tui.history import chronicler
from chronicle_tui.history.lives import moments
from chronicle_tui.history.people import Person, Reign, people, reigns
from chronicle_tui.history.timeline import (
    Ending,
    Entry,
    endings,
    played,
    scene_as_play_ended,
    sightings,
)
from chronicle_tui.history.wording import reign_heading, reign_span
from chronicle_tui.rulesets.base.cards import KIND, RUIN_OF
from chronicle_tui.rulesets.base.events import Fate, MapCleaned
from chronicle_tui.rulesets.base.scene import Scene, scene_of
from chronicle_tui.rulesets.base.words import reports, worlds
from chronicle_tui.words.labels import ways_label

STAYS_LISTED = 5
Rows = tuple[tuple[str, str], ...]


@frozen
class BookMap:
    caption: str
    scene: Scene
    story: Story = Story()  # for the names of the rulers and the Citizens
    fates: tuple[Fate, ...] = ()


@frozen
class Leaf:
    """One game's chapter."""

    number: int
    chapter: chronicler.Chapter
    entry: Entry | None  # None for a game that only the next one tells of
    outcome: Outcome | None
    maps: tuple[BookMap, ...]
    facts: Rows = ()
    secrets: Rows = ()  # the hidden piles as it began, with spoilers on

    @property
    def paragraphs(self) -> list[str]:
        return worlds.paragraphs(self.chapter.text)

    @property
    def how(self) -> str:
        return ways_label(self.outcome) if self.outcome else ""

    @property
    def date(self) -> str:
        return long_date(self.outcome.story.date) if self.outcome else ""


@frozen
class Part:
    heading: str
    span: str
    reign: Reign | None
    leaves: tuple[Leaf, ...]


@frozen
class Life:
    card: Card  # an edifice, by the side that it was last seen on
    games: tuple[int, ...]
    moments: tuple[tuple[int, str], ...] = ()  # an edifice's
    edifices: Cards = ()  # that a site has had

    @property
    def summary(self) -> str:
        stays = runs(self.games)
        when = f"On the map in {games_label(self.games)}."
        if len(stays) > STAYS_LISTED:
            longest = max(stays, key=len)
            when = f"On the map in {len(self.games)} games, longest in {games_label(longest)}."
        homes = listed(f"the {edifice}" for edifice in self.edifices)
        return f"{when} Site of {homes}." if self.edifices else when


@frozen
class Book:
    name: str
    spoilers: bool
    entries: Sequence[Entry]
    parts: tuple[Part, ...]
    reigns: Sequence[Reign]
    people: Sequence[Person]
    sites: tuple[Life, ...]  # the longest on the map first
    edifices: tuple[Life, ...]

    @property
    def maps(self) -> list[BookMap]:
        return [each for part in self.parts for leaf in part.leaves for each in leaf.maps]

    @property
    def extent(self) -> str:
        """As "in twelve games and five reigns". The game and the reign to come don't count."""
        games, ruled = len(played(self.entries)), sum(bool(each.games) for each in self.reigns)
        if not games:
            return "with its first game on record still to play"
        return f"in {_some(games, 'game')} and {_some(ruled, 'reign')}"

    @property
    def dates(self) -> str:
        days = sorted({each.outcome.story.date for each in endings(self.entries)} - {""})
        return " to ".join(map(long_date, dict.fromkeys(days[:1] + days[-1:])))


def book(name: str, entries: Sequence[Entry], spoilers: bool) -> Book:
    chapters, line = chronicler.chapters(entries), reigns(entries)
    off_record = {each.after.number: each for each in endings(entries) if each.game is None}
    parts = []
    for reign in line:
        if ending := off_record.get(reign.entries[0].number):
            leaf = _hearsay(ending, chapters[ending.number])
            parts.append(Part("Known by hearsay", games_label([ending.number]), None, (leaf,)))
        leaves = (_leaf(entry, chapters[entry.number], spoilers) for entry in reign.entries)
        parts.append(Part(reign_heading(reign), reign_span(reign), reign, tuple(leaves)))
    sites, edifices = _lives(entries)
    return Book(name, spoilers, entries, tuple(parts), line, people(entries), sites, edifices)


def _leaf(entry: Entry, chapter: chronicler.Chapter, spoilers: bool) -> Leaf:
    world, after = entry.game.world, entry.after
    facts = tuple(reports.entry_lines(entry))
    secrets = tuple(worlds.hidden_piles(world)) if spoilers else ()
    if after is None:
        start = BookMap(f"The world at the start of game {entry.number}", scene_of(world))
        return Leaf(entry.number, chapter, entry, None, (start,), facts, secrets)
    told = after.previous.story
    if after.chronicle and (ended := scene_as_play_ended(entry)):
        fates = next(e.fates for e in after.chronicle.events if isinstance(e, MapCleaned))
        first = BookMap("The table as play ended", ended, told, fates)
    else:
        first = BookMap("The world as the game began", scene_of(world), told)
    follows = entry.changes is None or entry.changes.follows
    caption = "The world that it left" if follows else "The next world on record"
    maps = first, BookMap(caption, scene_of(after.world))
    return Leaf(entry.number, chapter, entry, after.previous, maps, facts, secrets)


def _hearsay(ending: Ending, chapter: chronicler.Chapter) -> Leaf:
    return Leaf(ending.number, chapter, None, ending.outcome, ())


def _lives(entries: Sequence[Entry]) -> tuple[tuple[Life, ...], tuple[Life, ...]]:
    sites, edifices = [], []
    everything = sightings(entries)
    homes = {card: {each.site for each in everything.get(card, ())} for card in RUIN_OF}
    for card, seen in everything.items():
        games = tuple(sighting.game for sighting in seen)
        if card in RUIN_OF:
            edifices.append(Life(seen[-1].side, games, tuple(moments(card, seen, entries))))
        elif KIND[card] is Kind.SITE:
            sites.append(Life(card, games, edifices=tuple(e for e in homes if card in homes[e])))
    return tuple(sorted(sites, key=lambda life: -len(life.games))), tuple(edifices)


def _some(count: int, noun: str) -> str:
    return f"{cardinal(count)} {noun if count == 1 else f'{noun}s'}"


def long_date(date: str) -> str:
    if not date:
        return ""
    year, month, day = map(int, date.split("-"))
    return f"{day} {MONTHS[month - 1].capitalize()} {year}"
