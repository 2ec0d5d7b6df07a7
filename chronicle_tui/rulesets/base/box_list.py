"""The list that builds a world from a physical box. It names hidden cards, by its nature."""

from collections.abc import Container, Iterable, Iterator

from chronicle_tui.core.chance import Chance
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.english import listed, plural
from chronicle_tui.core.events import warnings
from chronicle_tui.core.oath.cards import Card, Kind
from chronicle_tui.core.oath.terms import Suit
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.audit import mended as mended
from chronicle_tui.rulesets.base.cards import NUMBER, SUIT, only
from chronicle_tui.rulesets.base.reconstruction import reconstructed, unknowns
from chronicle_tui.rulesets.base.steps.s0_end_of_game import RELIQUARY_SPACES
from chronicle_tui.rulesets.base.steps.s8_rebuild_deck import VISIONS_IN, three_piles
from chronicle_tui.rulesets.base.world import Site, World

MEND = Decision(topics.MEND, None)

Section = tuple[str, list[str]]


def checklist(world: World, chance: Chance) -> list[Section]:
    world, repairs = mended(world)
    full, recorded = reconstructed(world, chance), set(world.everything)

    def named(card: Card, among: Container[Card] = recorded) -> str:
        label = f"{NUMBER[card]} {card}" if card in NUMBER else card
        return label if card in among else f"{label} (guess)"

    def site_line(slot: int, site: Site) -> str:
        on_record = world.site(slot)
        side = "faceup" if site.faceup else "facedown"
        if site.faceup != on_record.faceup:
            side += " (guess)"
        relics = (f"{named(relic, on_record.relics)}, facedown" for relic in site.relics)
        return "; ".join(
            (f"Slot {slot}: {named(site.name)}, {side}", *map(named, site.cards), *relics)
        )

    def by_suit(cards: Iterable[Card]) -> Iterator[str]:
        for card in sorted(cards, key=lambda card: (list(Suit).index(SUIT[card]), NUMBER[card])):
            yield f"{SUIT[card]} {named(card)}"

    sort = f"Sort all {len(world.all_denizens)} denizens by suit, and each suit by card number."
    first = [sort, *warnings(repairs)]
    if guesses := unknowns(world):
        first.append(
            f"The record doesn't name {plural(guesses, 'card')}. Each is marked (guess): it fits "
            "what is known, and may not be the card you had."
        )
    sites = [site_line(slot, site) for slot, site in full.sites()]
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


def box_list(world: World, chance: Chance) -> str:
    return checklist_text(checklist(world, chance))
