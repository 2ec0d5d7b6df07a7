"""The list that builds a world from a physical box. It names hidden cards, by its nature."""

from collections.abc import Iterable, Iterator

from chronicle_tui.core.mending.reconstruct import dealt_by_app, unknowns
from chronicle_tui.core.pieces.audit import mended
from chronicle_tui.core.pieces.cards import NUMBER, SUIT, Card, Kind, only
from chronicle_tui.core.pieces.chance import Chance
from chronicle_tui.core.pieces.terms import Suit
from chronicle_tui.core.pieces.world import World
from chronicle_tui.core.steps.s0_end_of_game import RELIQUARY_SPACES
from chronicle_tui.core.steps.s8_rebuild_deck import VISIONS_IN, three_piles
from chronicle_tui.words.labels import listed, plural

Section = tuple[str, list[str]]


def checklist(world: World, chance: Chance) -> list[Section]:
    world, repairs = mended(world)
    full, recorded = dealt_by_app(world, chance), set(world.everything)

    def named(card: Card) -> str:
        label = f"{NUMBER[card]} {card}" if card in NUMBER else card
        return label if card in recorded else f"{label} (guess)"

    def by_suit(cards: Iterable[Card]) -> Iterator[str]:
        for card in sorted(cards, key=lambda card: (list(Suit).index(SUIT[card]), NUMBER[card])):
            yield f"{SUIT[card]} {named(card)}"

    first = ["Sort all 198 denizens by suit, and each suit by card number.", *repairs]
    if guesses := unknowns(world):
        first.append(
            f"The record doesn't name {plural(guesses, 'card')}. Each is marked (guess): it fits "
            "what is known, and may not be the card you had."
        )
    sites = [
        f"Slot {slot}: {named(site.name)}, {'faceup' if site.faceup else 'facedown'}"
        + "".join(f"; {named(card)}" for card in site.cards)
        + "".join(f"; {named(relic)}, facedown" for relic in site.relics)
        for slot, site in full.sites()
    ]
    deck = only(Kind.DENIZEN, full.deck)
    top, middle, bottom = map(len, three_piles(deck))
    stacking = (
        f"Shuffle these {len(deck)}. From the top, stack {top} shuffled with {VISIONS_IN[0]} "
        f"Visions, {middle} shuffled with the other {VISIONS_IN[1]}, then the last {bottom}."
    )
    relics = "Shuffle the other relics into the relic deck."
    if not world.table_deals and full.relic_deck:
        reliquary = listed(full.relic_deck[:RELIQUARY_SPACES])
        relics = f"Shuffle the other relics, with {reliquary} on top."
    last = [
        "Every other denizen and edifice is the Archive, and every other site the site deck.",
        relics,
        f"Take the goal reference for the Oath of {world.oath}.",
        f"Boards on their Citizen side: {listed(world.citizens)}.",
    ]
    return [
        ("First", first),
        ("The map", sites),
        ("The world deck", [*by_suit(deck), stacking]),
        ("The Dispossessed", [*by_suit(full.dispossessed)] or ["Nobody."]),
        ("The rest", last),
    ]


def checklist_text(sections: Iterable[Section]) -> str:
    return "\n\n".join("\n[ ] ".join((title, *items)) for title, items in sections)
