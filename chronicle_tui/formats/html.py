"""A campaign as one page that needs no network, with each game's map drawn in SVG."""

from collections.abc import Iterator, Sequence
from html import escape

from chronicle_tui.core.pieces.cards import INTACT_OF, SUIT
from chronicle_tui.core.pieces.terms import REGIONS, Suit
from chronicle_tui.core.pieces.world import Site, World
from chronicle_tui.core.record.history import Entry
from chronicle_tui.words import labels, sheets, story
from chronicle_tui.words.labels import outcome_line

INK = {
    Suit.DISCORD: "#b3261e",
    Suit.ARCANE: "#7b3fb5",
    Suit.ORDER: "#1f5fb0",
    Suit.HEARTH: "#b45309",
    Suit.BEAST: "#7a5230",
    Suit.NOMAD: "#1b7a5c",
}
GREY = "#6b6358"
WIDTH, HEIGHT, GAP, TOP = 250, 98, 10, 24
STYLE = """
body { margin: 0 auto; max-width: 50rem; padding: 2rem 1rem; background: #fbf7ee; color: #2b251d;
  font: 1rem/1.5 Georgia, "Times New Roman", serif; overflow-wrap: anywhere }
h1 { font-size: 2.4rem; line-height: 1.1; margin: 0 } h2 { margin: 0 }
header p, .quiet { color: #6b6358; margin: .2rem 0 1rem }
section { border-top: 2px solid #c9b78f; margin-top: 2rem; padding-top: 1rem; break-inside: avoid }
table { border-collapse: collapse; width: 100%; font-size: .9rem; overflow-wrap: break-word }
th, td { text-align: left; padding: .25rem .6rem .25rem 0; border-bottom: 1px solid #e5dbc3 }
a { color: #5b2d90 } .won { font-size: 1.15rem; font-weight: bold; margin: .6rem 0 }
dl { display: grid; grid-template-columns: 7rem 1fr; gap: .1rem 1rem; margin: 0 }
dt { color: #6b6358 } dd { margin: 0; white-space: pre-line }
svg { width: 100%; height: auto; font-size: 12.5px }
@media print { body { background: none; padding: 0; font-size: 10pt } a { color: inherit } }
"""


def html(name: str, entries: Sequence[Entry], spoilers: bool) -> str:
    rows = "".join(map(_row, entries))
    games = "".join(part for entry in entries for part in _game(entry, spoilers))
    return f"""<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(name)}</title><style>{STYLE}</style></head>
<body><header><h1>{escape(name)}</h1>
<p>A chronicle of <i>Oath</i>{", <b>with spoilers</b>" * spoilers}</p></header>
<table><tr><th>Game</th><th>Oath</th><th>Winner</th><th>Won by</th><th>Edifices</th></tr>
{rows}</table>
{games}</body></html>"""


def _row(entry: Entry) -> str:
    number, after = entry.game.number, entry.after
    cells = (
        entry.game.world.oath,
        labels.winner_name(after.previous) if after else "",
        labels.ways_label(after.previous) if after else "",
        story.edifice_news(entry.changes) if entry.changes else "",
    )
    rest = "".join(f"<td>{escape(cell)}</td>" for cell in cells)
    return f'<tr><td><a href="#game-{number}">{number}</a></td>{rest}</tr>\n'


def _game(entry: Entry, spoilers: bool) -> Iterator[str]:
    world = entry.game.world
    yield f'<section id="game-{world.game}"><h2>Game {world.game}: the Oath of {world.oath}</h2>'
    yield f'<p class="quiet">The map as it began. Citizens: {labels.listed(world.citizens)}.</p>'
    yield from map_picture(world)
    if entry.after:
        yield f'<p class="won">{escape(outcome_line(world.game, entry.after.previous))}</p>'
    yield "<dl>"
    for heading, text in story.entry_lines(entry) + (
        sheets.hidden_piles(world) if spoilers else []
    ):
        yield f"<dt>{heading}</dt><dd>{escape(text)}</dd>"
    yield "</dl></section>\n"


def map_picture(world: World) -> Iterator[str]:
    height = max(HEIGHT, 34 + 16 * max(len(labels.site_contents(site)) for site in world.map))
    size = f"0 0 {3 * WIDTH + 2 * GAP + 2} {TOP + 3 * (height + GAP)}"
    yield f'<svg viewBox="{size}" role="img" aria-label="The map of game {world.game}">'
    for column, (region, slots) in enumerate(REGIONS.items()):
        x = 1 + column * (WIDTH + GAP)
        yield f'<text x="{x}" y="15" fill="{GREY}" letter-spacing="2">{region.upper()}</text>'
        for row, slot in enumerate(slots):
            yield f'<g transform="translate({x} {TOP + row * (height + GAP)})">'
            yield from _site(slot, world.site(slot), height)
            yield "</g>"
    yield "</svg>"


def _site(slot: int, site: Site, height: int) -> Iterator[str]:
    look = 'fill="#fffdf7" stroke="#8a7648"'
    if not site.faceup:
        look = 'fill="#ece4d0" stroke="#b9a97f" stroke-dasharray="5 4"'
    title = 'font-weight="bold" font-size="15"' if site.faceup else f'fill="{GREY}"'
    yield f'<rect width="{WIDTH}" height="{height}" rx="8" {look}/>'
    yield f'<text x="10" y="21" {title}>{slot} · {escape(labels.site_name(site))}</text>'
    for line, text in enumerate(labels.site_contents(site)):
        card = site.cards[line] if line < len(site.cards) else ""
        ink = INK[SUIT[card]] if card in SUIT else GREY
        slant = ' font-style="italic"' * (card in INTACT_OF)
        yield f'<text x="10" y="{40 + 16 * line}" fill="{ink}"{slant}>{escape(text)}</text>'
