"""Charts of a campaign. They are drawn from public games, so none can give a secret away."""

from collections import Counter
from collections.abc import Sequence

from plotille import Canvas
from textual.content import Content

from chronicle_tui.core.pieces.cards import KIND, SOME_DENIZEN, Kind, known
from chronicle_tui.core.pieces.piles import by_suit
from chronicle_tui.core.pieces.terms import Oath, Suit
from chronicle_tui.core.record.history import Entry, sightings
from chronicle_tui.ui.style import (
    BLANK,
    GOOD,
    QUIET,
    WARN,
    Lines,
    colour,
    column_width,
    columns,
    fit,
    heading,
    paint,
    prose,
)
from chronicle_tui.words.labels import listed, plural, winner_name

LABEL = 18
UNKNOWN = "? not recorded"


def suits(entries: Sequence[Entry], width: int, height: int, spoilers: bool) -> Lines:
    """The suits in the world would show what was removed, so the Archive stands in for them."""
    in_world = spoilers and not any(entry.game.world.table_deals for entry in entries)
    counts, unsure = {}, []
    for entry in entries:
        world = entry.game.world
        pile = world.denizens if in_world else world.archive
        if SOME_DENIZEN in pile:
            unsure.append(world.game)
        else:
            counts[world.game] = by_suit(pile)
    title = "Denizens in the world" if in_world else "Denizens left in the Archive"
    first, last = entries[0].game.number, entries[-1].game.number
    lines = [heading(f"{title}, games {first} to {last}")]
    top = max((max(count.values(), default=0) for count in counts.values()), default=0) + 1
    each, rows = column_width(width, 3, 2), max(3, min(10, (height - 8) // 2))
    plots = [
        _plot(suit, {n: c[suit] for n, c in counts.items()}, (first, last), top, each, rows)
        for suit in Suit
    ]
    lines += [*columns(plots[:3], width, 2), *columns(plots[3:], width, 2)]
    if unsure:
        games = listed(unsure) if len(unsure) < 8 else f"{len(unsure)} games from {unsure[0]} on"
        lines += prose(
            [f"? Not drawn, since the counts by suit are unknown: game {games}."], width, WARN
        )
    return lines


def _plot(
    suit: Suit, counts: dict[int, int], span: tuple[int, int], top: int, width: int, rows: int
) -> Lines:
    canvas = Canvas(width - 3, rows, xmin=span[0], xmax=span[1] + 0.01, ymin=0, ymax=top)
    for game, count in counts.items():
        canvas.point(game, count)
        if game + 1 in counts:
            canvas.line(game, count, game + 1, counts[game + 1])
    ends = f"{counts.get(span[0], '?')} → {counts.get(span[1], '?')}"
    axis = [f"{top - 1:>2}┤", *["  │"] * (rows - 2), " 0┤"]
    drawn = canvas.plot("\n").replace("\u2800", " ").split("\n")
    body = (
        Content.assemble((tick, QUIET), (row, colour(suit)))
        for tick, row in zip(axis, drawn, strict=True)
    )
    return [
        paint(f"   {suit} {ends}", "bold"),
        *body,
        Content.styled(f"  └{span[0]}".ljust(width - len(str(span[1])), "─") + str(span[1]), QUIET),
    ]


def _bars(title: str, counts: Counter[str], width: int) -> Lines:
    unit = min(4.0, (min(width, 90) - LABEL - 12) / max(counts.values(), default=1))
    lines = [heading(title)]
    for label, count in counts.most_common():
        bar = ("░" if label == UNKNOWN else "█") * max(bool(count), round(count * unit))
        lines.append(
            Content.assemble(fit(paint(label), LABEL + 6), " ", (bar, "$primary"), f" {count}")
        )
    return lines if counts else [*lines, Content.styled("No game has ended yet.", QUIET)]


def wins(entries: Sequence[Entry], width: int, height: int, spoilers: bool) -> Lines:
    outcomes = [entry.game.previous for entry in entries if entry.game.number > 1]
    players = Counter(o.story.name(o.winner) or winner_name(o) or UNKNOWN for o in outcomes)
    ways = Counter(way.title() for o in outcomes for way in o.ways)
    ways += Counter(UNKNOWN for o in outcomes if not o.ways)
    by_player = _bars("Wins by player, or by board where no name was given", players, width)
    return [*by_player, BLANK, *_bars("Wins by way", ways, width)]


def _strip(
    label: str, marks: dict[int, tuple[str, str]], entries: Sequence[Entry], width: int
) -> Content:
    """A bar with a cell for each game. In a long campaign, a cell shows any game that it covers."""
    first, last = entries[0].game.number, entries[-1].game.number
    recorded, games = {entry.game.number for entry in entries}, last - first + 1
    cells = min(games * 4, (width - LABEL - 1) // games * games or width - LABEL - 1)
    parts = []
    for cell in range(cells):
        start = first + cell * games // cells
        covered = range(start, max(start + 1, first + (cell + 1) * games // cells))
        blank = ("·" if recorded.intersection(covered) else "?", QUIET)
        parts.append(next((marks[n] for n in covered if n in marks), blank))
    return Content.assemble(fit(label, LABEL), *parts)


def _axis(entries: Sequence[Entry], width: int) -> Content:
    first, last = entries[0].game.number, entries[-1].game.number
    cells = _strip("", {}, entries, width).cell_length - LABEL
    text = ""
    for game in range(first, last + 1):
        at = (game - first) * cells // (last - first + 1)
        if (at > len(text) or not text) and at + len(str(game)) <= cells + 1:
            text = text.ljust(at) + str(game)
    return Content.styled("Game".ljust(LABEL) + text, QUIET)


def oaths(entries: Sequence[Entry], width: int, height: int, spoilers: bool) -> Lines:
    lines = [heading("The oath of each game"), _axis(entries, width)]
    for oath in Oath:
        marks = {e.game.number: ("█", "$primary") for e in entries if e.game.world.oath is oath}
        lines.append(_strip(oath, marks, entries, width))
    counts: Counter[str] = Counter(entry.game.world.oath for entry in entries)
    return [*lines, BLANK, *_bars("Games under each oath", counts, width)]


def sites(entries: Sequence[Entry], width: int, height: int, spoilers: bool) -> Lines:
    ruins = {(e.game.number, site.name) for e in entries for site in e.game.world.map if site.ruin}
    lines = [heading("Each site's life on the map"), _axis(entries, width)]
    for name, life in sightings(entries).items():
        if KIND[name] is Kind.SITE:
            marks = {
                s.game: ("▒", WARN)
                if (s.game, name) in ruins
                else ("█" if s.at_start else "▄", GOOD)
                for s in life
            }
            lines.append(_strip(name, marks, entries, width))
    notes = ["█ faceup from the start   ▄ revealed in play   ▒ with a ruin   ? not recorded"]
    if unnamed := sum(
        any(s.faceup and not known(s.name) for s in e.game.world.map) for e in entries
    ):
        notes.append(f"? In {plural(unnamed, 'game')}, some faceup sites were never named.")
    return [*lines, BLANK, *prose(notes, width, QUIET)]


CHARTS = {"Suits": suits, "Wins": wins, "Oaths": oaths, "Sites": sites}
