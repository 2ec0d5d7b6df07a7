"""What the book holds, whether it is set as HTML or as Markdown."""

from collections.abc import Sequence
from itertools import groupby

from attrs import evolve

from chronicle_tui.core.english import cardinal, games_label, listed, paragraphs, runs, the
from chronicle_tui.core.game import Outcome, Story
from chronicle_tui.core.oath.cards import Card, Cards, Catalogue, Kind
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.oath.sites import SiteFate
from chronicle_tui.core.oath.terms import Oath, Slots
from chronicle_tui.core.values import frozen
from chronicle_tui.dates import MONTHS
from chronicle_tui.history import chronicler
from chronicle_tui.history.eras import Standings, constellations, standings
from chronicle_tui.history.lives import moments
from chronicle_tui.history.people import Began, Ended, Person, Reign, people, reigns
from chronicle_tui.history.timeline import Ending, Entry, endings, every_game, played, sightings
from chronicle_tui.history.wording import (
    amendments,
    ending_facts,
    reign_heading,
    reign_rows,
    reign_span,
)
from chronicle_tui.words.labels import ways_label

STAYS_LISTED = 5
BRIEF = 240  # characters
Rows = tuple[tuple[str, str], ...]


@frozen
class BookMap:
    caption: str
    scene: Scene
    story: Story = Story()  # for the names of the rulers and the Citizens
    fates: tuple[SiteFate, ...] = ()
    has_atlas: bool = False
    to_fill: Slots = ()  # by the setup, from the Atlas

    @property
    def as_play_ended(self) -> bool:
        return bool(self.fates)


@frozen
class Leaf:
    """One game's chapter."""

    number: int
    chapter: chronicler.Chapter
    oath: Oath | None  # that it was played under
    outcome: Outcome | None
    maps: tuple[BookMap, ...]
    facts: Rows = ()
    secrets: Rows = ()  # the hidden piles as it began, with spoilers on
    reign: str = ""
    gap: str = ""  # the games just before it that have no chapter

    @property
    def is_brief(self) -> bool:
        """Too short to go round a large first letter."""
        return len(self.chapter.text) < BRIEF

    @property
    def paragraphs(self) -> list[str]:
        return paragraphs(self.chapter.text)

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
    leaves: tuple[Leaf, ...] = ()


@frozen
class Life:
    card: Card  # an edifice, by the side that it was last seen on
    catalogue: Catalogue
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
        homes = listed(the(edifice) for edifice in self.edifices)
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
    def games(self) -> list[Ending]:
        return [each for reign in self.reigns for each in reign.entries]

    @property
    def maps(self) -> list[BookMap]:
        return [each for part in self.parts for leaf in part.leaves for each in leaf.maps]

    @property
    def today(self) -> Leaf:
        """The game to come, with the world as it stands."""
        return self.parts[-1].leaves[-1]

    @property
    def amendments(self) -> list[tuple[int, list[str]]]:
        """Each game whose record was changed or corrected, with the notes of that."""
        noted = ((e.number, amendments(e.after)) for e in endings(self.entries) if e.after)
        return [(number, notes) for number, notes in noted if notes]

    @property
    def extent(self) -> str:
        """As "in twelve games and five reigns". The game and the reign to come don't count."""
        games, ruled = played(self.entries), sum(bool(r.games and r.board) for r in self.reigns)
        if not games:
            return "with its first game on record still to play"
        extent = f"in {_some(len(games), 'game')}"
        if remembered := sum(each.entry is None for each in games):
            which = f"{cardinal(remembered)} of them " if remembered < len(games) else ""
            return f"{extent}, {which}from memory"
        # Only a game's winner says whether its reign went on.
        countable = all(each.outcome.winner for each in games[:-1])
        return f"{extent} and {_some(ruled, 'reign')}" if countable and ruled else extent

    @property
    def line(self) -> list[tuple[Reign, Rows]]:
        """The reigns of which anything is known, and what."""
        return [
            (reign, tuple(row for row in reign_rows(reign) if row != ("Oaths", "Not recorded.")))
            for reign in self.reigns
            if reign.board
            if reign.name
            or any(reign.oaths)
            or (reign.began, reign.ended) != (Began.UNKNOWN, Ended.UNKNOWN)
        ]

    @property
    def eras(self) -> list[Standings]:
        return [era for era in standings(self.entries) if era.rows]

    @property
    def sky(self) -> list[tuple[int, str]]:
        return constellations(self.entries)

    @property
    def dates(self) -> str:
        days = sorted({each.outcome.story.date for each in endings(self.entries)} - {""})
        return " to ".join(map(long_date, dict.fromkeys(days[:1] + days[-1:])))


def book(name: str, entries: Sequence[Entry], spoilers: bool) -> Book:
    line = reigns(entries)
    parts = _parts(entries, line, spoilers)
    return Book(name, spoilers, entries, parts, line, people(entries), *_lives(entries))


def _parts(entries: Sequence[Entry], line: Sequence[Reign], spoilers: bool) -> tuple[Part, ...]:
    """One for each reign. Memory has too many holes for that, so its games share the first."""
    chapters, games = chronicler.chapters(entries), every_game(entries)
    reign_of = {each.number: reign for reign in line for each in reign.entries}
    early = [each for each in games if each.number < entries[0].number]
    remembered = [] if all(each.hearsay for each in early) else [each.number for each in early]
    parts: list[Part] = []
    last = games[0].number
    for game in games:
        number, reign = game.number, reign_of.get(game.number)
        leaf = _leaf(game, chapters[number], spoilers)
        if reign and (reign.name or number not in remembered):
            leaf = evolve(leaf, reign=reign_heading(reign))
        leaf, last = evolve(leaf, gap=games_label(range(last + 1, number))), number
        if number in remembered:
            part, opens = Part("Before the record", games_label(remembered)), not parts
        elif reign:
            part = Part(reign_heading(reign), reign_span(reign))
            opens = number == entries[0].number or reign is not reign_of.get(number - 1)
        else:
            part, opens = Part("Known by hearsay", games_label([number])), True
        part = part if opens else parts.pop()
        parts.append(evolve(part, leaves=(*part.leaves, leaf)))
    return tuple(parts)


def _leaf(ending: Ending, chapter: chronicler.Chapter, spoilers: bool) -> Leaf:
    entry, facts = ending.entry, tuple(ending_facts(ending))
    if entry is None:
        # With so little to tell, a draft has told of the oath already.
        facts = tuple(row for row in facts if not (chapter.drafted and row[0] == "Next oath"))
        return Leaf(ending.number, chapter, ending.oath, ending.outcome, (), facts)
    world, after = entry.game.world, entry.after
    if entry.game.retired:
        facts = (("A new box", "It began a new world, with nothing of the old one."), *facts)
    secrets = tuple(world.ruleset.descriptions.hidden_piles(world)) if spoilers else ()
    if after is None:
        outcome = ending.outcome if ending.told else None
        start = BookMap(f"The world at the start of game {entry.number}", world.scene())
        return Leaf(entry.number, chapter, world.oath, outcome, (start,), facts, secrets)
    told = after.previous.story
    if account := after.account:
        has_atlas = account.stored is not None
        first = BookMap("The table as play ended", account.ended, told, account.fates, has_atlas)
    else:
        first = BookMap("The world as the game began", world.scene(), told)
    follows = entry.changes is None or entry.changes.follows
    caption = "The world that it left" if follows else "The next world on record"
    maps = first, BookMap(caption, after.world.scene())
    return Leaf(entry.number, chapter, world.oath, after.previous, maps, facts, secrets)


def _lives(entries: Sequence[Entry]) -> tuple[tuple[Life, ...], tuple[Life, ...]]:
    sites, edifices = [], []
    # One name can be a site in one box, and an edifice in the next.
    everything = [
        (card, kind, list(seen))
        for card, of_the_name in sightings(entries).items()
        for kind, seen in groupby(of_the_name, lambda each: each.catalogue.kind[each.side])
    ]
    homes = {
        card: {e.site for e in seen} for card, kind, seen in everything if kind is Kind.EDIFICE
    }
    for card, kind, seen in everything:
        games, catalogue = tuple(sighting.game for sighting in seen), seen[-1].catalogue
        if kind is Kind.EDIFICE:
            edifices.append(
                Life(seen[-1].side, catalogue, games, tuple(moments(card, seen, entries)))
            )
        elif kind is Kind.SITE:
            there = tuple(edifice for edifice in homes if card in homes[edifice])
            sites.append(Life(card, catalogue, games, edifices=there))
    return tuple(sorted(sites, key=lambda life: -len(life.games))), tuple(edifices)


def _some(count: int, noun: str) -> str:
    return f"{cardinal(count)} {noun if count == 1 else f'{noun}s'}"


def long_date(date: str) -> str:
    if not date:
        return ""
    year, month, day = map(int, date.split("-"))
    return f"{day} {MONTHS[month - 1].capitalize()} {year}"
