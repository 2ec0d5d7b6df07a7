"""What a printed map says of each site."""

from collections.abc import Iterable, Iterator

from attrs import frozen

from chronicle_tui.core.oath.cards import Card, known
from chronicle_tui.core.oath.terms import Board, Suit
from chronicle_tui.history.book.contents import BookMap
from chronicle_tui.rulesets.base.cards import INTACT_OF, RUIN_OF, SUIT
from chronicle_tui.rulesets.base.events import Reason
from chronicle_tui.rulesets.base.world import Site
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


def pictures(plans: Iterable[BookMap]) -> list[str]:
    """The names of the sprites that these maps show."""
    faceup = (site for plan in plans for site in plan.scene.map if site.faceup)
    names = {name for site in faceup for name in (site.name, site.edifice, site.ruin) if name}
    return ["compass", *sorted(names)]


def site_title(plan: BookMap, slot: int) -> str:
    site = plan.scene.map[slot - 1]
    return site_name(site) if plan.scene.mapped or site.faceup else "not recorded"


def ruler_board(plan: BookMap, slot: int) -> Board | None:
    """A Citizen's warbands are the Chancellor's purple."""
    board = plan.scene.rulers[slot - 1]
    return Board.CHANCELLOR if board in plan.scene.citizens else board


def ruler_name(plan: BookMap, slot: int) -> str:
    board = ruler_board(plan, slot)
    if board is Board.CHANCELLOR:
        return "the Empire"
    if board:
        return plan.story.name(board) or board
    crowned = plan.fates and plan.fates[slot - 1].reason in (Reason.RULED, Reason.RULED_RUIN)
    return "the Bandit Crown" if crowned else ""


def fate(plan: BookMap, slot: int) -> str:
    """A word for a faceup site that the winner didn't keep."""
    if not (plan.fates and plan.scene.map[slot - 1].faceup):
        return ""
    return FATES.get(plan.fates[slot - 1].reason, "")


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
