"""What a printed map says of each site."""

from collections.abc import Iterable, Iterator

from attrs import frozen

from chronicle_tui.core.engine.events import Reason
from chronicle_tui.core.pieces.cards import INTACT_OF, RUIN_OF, SUIT, Card, known
from chronicle_tui.core.pieces.terms import Board, Suit
from chronicle_tui.core.pieces.world import Site
from chronicle_tui.words.book import Table
from chronicle_tui.words.labels import card_name, pile_label, site_name

SIGNS = dict(zip(Suit, "×☼■♥♣▲", strict=True))
FATES = {
    Reason.LOST: "lost",
    Reason.LOST_RUIN: "lost",
    Reason.FALLS_TO_RUIN: "ruined",
    Reason.TEMPLE: "saved",
}


@frozen
class Strip:
    """A card at a site."""

    look: str  # its CSS classes
    sign: str
    text: str


def pictures(tables: Iterable[Table]) -> list[str]:
    """The names of the sprites that these maps show."""
    faceup = (site for table in tables for site in table.scene.map if site.faceup)
    names = {name for site in faceup for name in (site.name, site.edifice, site.ruin) if name}
    return ["compass", *sorted(names)]


def site_title(table: Table, slot: int) -> str:
    site = table.scene.map[slot - 1]
    return site_name(site) if table.scene.mapped or site.faceup else "not recorded"


def ruler_board(table: Table, slot: int) -> Board | None:
    """A Citizen's warbands are the Chancellor's purple."""
    board = table.scene.rulers[slot - 1]
    return Board.CHANCELLOR if board in table.scene.citizens else board


def ruler_name(table: Table, slot: int) -> str:
    board = ruler_board(table, slot)
    if board is Board.CHANCELLOR:
        return "the Empire"
    if board:
        return table.story.name(board) or board
    crowned = table.fates and table.fates[slot - 1].reason in (Reason.RULED, Reason.RULED_RUIN)
    return "the Bandit Crown" if crowned else ""


def fate(table: Table, slot: int) -> str:
    """A word for a faceup site that the winner didn't keep."""
    if not (table.fates and table.scene.map[slot - 1].faceup):
        return ""
    return FATES.get(table.fates[slot - 1].reason, "")


def strips(site: Site) -> Iterator[Strip]:
    yield from map(_strip, site.cards)
    if site.relics:
        yield Strip("relic", "♦", pile_label(site.relics))


def _strip(card: Card) -> Strip:
    if card in INTACT_OF:
        return Strip("ruin", "¦", card)
    suit = SUIT.get(card)
    if suit is None:
        return Strip("suitless unnamed", "?", card_name(card))
    kind = "edifice" if card in RUIN_OF else "" if known(card) else "unnamed"
    return Strip(f"{suit.lower()} {kind}".strip(), SIGNS[suit], card_name(card))
