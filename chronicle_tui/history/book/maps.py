"""What a printed map says of each site."""

from collections.abc import Iterable, Iterator

from chronicle_tui.core.oath.cards import Card, Catalogue, known
from chronicle_tui.core.oath.sites import Site
from chronicle_tui.core.oath.terms import Board, Suit
from chronicle_tui.core.values import frozen
from chronicle_tui.history.book import sprites
from chronicle_tui.history.book.contents import BookMap
from chronicle_tui.history.book.sprites import Sprite
from chronicle_tui.words.labels import card_name, pile_label, slot_title

SIGNS = dict(zip(Suit, "×☼■♥♣▲", strict=True))


@frozen
class Strip:
    """A card at a site."""

    look: str  # its CSS classes
    sign: str
    text: str


def pictures(plans: Iterable[BookMap]) -> list[Sprite]:
    """Those that these maps show."""
    faceup = [site for plan in plans for site in plan.scene.map if site.faceup]
    lands = {sprites.land(site.name) for site in faceup}
    buildings = {sprites.building(side, s.catalogue) for s in faceup for side in buildings_at(s)}
    return [sprites.figure("compass"), *sorted(lands | buildings, key=lambda each: each.id)]


def buildings_at(site: Site) -> list[Card]:
    return list(filter(known, site.edifices))


def site_title(plan: BookMap, slot: int) -> str:
    if plan.scene.map[slot - 1].is_absent:
        return "empty"
    if slot in plan.to_fill and not known(plan.scene.map[slot - 1].name):
        return "from the Atlas"
    return slot_title(plan.scene.map[slot - 1], plan.scene.mapped, plan.as_play_ended)


def is_blank(plan: BookMap) -> bool:
    return not (plan.scene.mapped or any(site.faceup for site in plan.scene.map))


def caveat(plan: BookMap) -> str:
    """What the map's cards can't be trusted for."""
    sites = plan.scene.map
    if is_blank(plan):
        return ""
    if not plan.scene.tallied:
        return "The denizens were not recorded."
    if not sites[0].records_relics:
        unsure = any(not site.sure and n not in plan.to_fill for n, site in enumerate(sites, 1))
        return "Not every card was recorded." * unsure
    if plan.as_play_ended and any(sites[f.slot - 1].faceup and not f.ruled for f in plan.fates):
        return "Cards outside the winner's rule are as last recorded."
    return "" if plan.scene.mapped or plan.as_play_ended else "There may be more than is recorded."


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
    held_by = plan.fates[slot - 1].held_by if plan.fates else None
    return f"the {held_by}" if held_by else ""


def fate(plan: BookMap, slot: int) -> str:
    """A word for a faceup site that the winner didn't keep."""
    if not (plan.fates and plan.scene.map[slot - 1].faceup):
        return ""
    met = plan.fates[slot - 1]
    gone = "stored" if plan.has_atlas else "lost"
    return gone if met.to is None else "ruined" if met.ruined else "saved" * bool(met.saved_by)


def strips(site: Site) -> Iterator[Strip]:
    yield from (_strip(card, site.catalogue) for card in site.cards)
    if site.relics:
        yield Strip("relic", "♦", pile_label(site.relics))


def _strip(card: Card, catalogue: Catalogue) -> Strip:
    if card in catalogue.intact_of:
        return Strip("ruin", "¦", card)
    suit = catalogue.suit.get(card)
    if suit is None:
        return Strip("suitless unnamed", "?", card_name(card))
    kind = "edifice" if card in catalogue.ruin_of else "" if known(card) else "unnamed"
    return Strip(f"{suit.lower()} {kind}".strip(), SIGNS[suit], card_name(card))
