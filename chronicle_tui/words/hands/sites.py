"""Steps 3, 6 and 7: the map. The mat has no numbers, so a place is told by its region."""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core.engine.answers import Slots
from chronicle_tui.core.engine.events import (
    EdificeBuilt,
    Fate,
    MapCleaned,
    Reason,
    RelicsCleaned,
    RelicsDue,
    RuinRepaired,
    WorldPacked,
)
from chronicle_tui.core.pieces.cards import RUIN_OF, SOME_SITE, SUIT, Card, known
from chronicle_tui.core.pieces.piles import descriptions
from chronicle_tui.core.pieces.places import place_name, site_phrase
from chronicle_tui.core.pieces.terms import REGIONS, SLOTS
from chronicle_tui.core.pieces.world import NO_SITE, Map, Site
from chronicle_tui.words.hands.action import Action, Change, Spot, at_slot, lay, recount
from chronicle_tui.words.labels import capital, listed, plural

ASIDE = 0  # off the map, for a site whose place is not free yet
FEW = 3  # sites that can be named in one breath


def build(built: EdificeBuilt, site: Site) -> Action:
    card = built.denizen if known(built.denizen) else f"the {SUIT[built.denizen]} denizen"

    def swap(site: Site) -> Site:
        there = next((c for c in descriptions(built.denizen) if c in site.cards), None)
        return site.swap(there, built.edifice) if there else site

    return Action(
        f"Build the {built.edifice} at {site_phrase(built.slot, site.name)}",
        f"It comes from the Archive. Put {card} on the world deck to make room.",
        take=(Spot.ARCHIVE,),
        put=(built.slot, Spot.WORLD_DECK),
        changes=(at_slot(built.slot, swap),),
    )


def repair(repaired: RuinRepaired, site: Site) -> Action:
    ruin = RUIN_OF[repaired.edifice]
    return Action(
        f"Flip the {ruin} over to the {repaired.edifice}",
        f"It stands at {site_phrase(repaired.slot, site.name)}.",
        at=(repaired.slot,),
        changes=(at_slot(repaired.slot, lambda site: site.swap(ruin, repaired.edifice)),),
    )


def clean_map(plan: MapCleaned) -> Iterator[Action]:
    yield Action(
        "Box all pawns, warbands, favor and secrets",
        meanwhile="Everyone can help.",
        changes=(lambda scene: evolve(scene, rulers=(None,) * len(SLOTS)),),
    )
    for fate in plan.fates:
        if fate.reason is Reason.FALLS_TO_RUIN:
            yield _fall_to_ruin(fate)
        elif fate.reason is Reason.LOST_RUIN:
            yield _clear_ruin(fate)
    if plan.dealt:
        yield _clear_sites(plan)
    yield from move_sites({f.slot: (f.site.name, f.to) for f in plan.fates if f.to}, plan.map)
    if plan.dealt:
        yield deal(plan.dealt)
    for slot in plan.flipped:
        yield turn_up(slot, plan.map[slot - 1])


def deal(slots: Slots) -> Action:
    return Action(
        f"Shuffle the site deck, and deal {plural(len(slots), 'site')} facedown",
        "One goes to each empty place. Nobody looks.",
        take=(Spot.SITE_DECK,),
        put=slots,
        changes=(*(lay(slot, Site()) for slot in slots), recount(site_deck=-len(slots))),
    )


def turn_up(slot: int, site: Site) -> Action:
    return Action(
        f"Turn up {site_phrase(slot, SOME_SITE)}",
        "Every region needs a faceup site.",
        asks=True,
        at=(slot,),
        changes=(lay(slot, evolve(site, relics=())),),
    )


def _fall_to_ruin(fate: Fate) -> Action:
    ruins = tuple(RUIN_OF[card] for card in fate.site.cards if card in RUIN_OF)
    return Action(
        f"Flip the {fate.site.edifice} to its ruin, the {ruins[0]}",
        f"It is at {site_phrase(fate.slot, fate.site.name)}. Discard any denizens beside it.",
        short=f"Flip the {fate.site.edifice} to its ruin",
        at=(fate.slot,),
        changes=(at_slot(fate.slot, lambda site: evolve(site, cards=ruins)),),
    )


def _clear_ruin(fate: Fate) -> Action:
    return Action(
        f"Return the {fate.site.ruin} to the Archive",
        f"It lies at {site_phrase(fate.slot, fate.site.name)}.",
        take=(fate.slot,),
        put=(Spot.ARCHIVE,),
        changes=(at_slot(fate.slot, lambda site: evolve(site, cards=site.denizens)),),
    )


def _clear_sites(plan: MapCleaned) -> Action:
    kept = [site_phrase(f.slot, f.site.name) for f in plan.fates if f.to]
    lost = [site_phrase(f.slot, f.site.name) for f in plan.fates if not f.to]
    if len(lost) <= FEW:
        text = f"Clear away {listed(lost)}"
    elif kept:
        text = f"Clear away {len(lost)} sites, and keep only {listed(kept)}"
    else:
        text = "Clear away every site"
    leaving = [fate for fate in plan.fates if not fate.to]
    relics = sum(len(fate.site.relics) for fate in leaving)
    return Action(
        text,
        "Denizens go to a discard pile, relics to the relic deck, sites to their deck.",
        short=f"Clear away {plural(len(lost), 'site')}",
        take=tuple(fate.slot for fate in leaving),
        put=(Spot.RELIC_DECK, Spot.SITE_DECK),
        changes=(
            *(lay(fate.slot, NO_SITE) for fate in leaving),
            recount(relic_deck=relics, site_deck=len(leaving)),
        ),
    )


def move_sites(moving: dict[int, tuple[Card, int]], new_map: Map) -> Iterator[Action]:
    """`moving` gives the name and the destination of the site in each slot."""
    moving = dict(moving)
    for source, target in safe_moves({slot: to for slot, (_, to) in moving.items()}):
        name, to = moving[source]
        what = site_phrase(source, name) if source or known(name) else "the site you set aside"
        changes = [lay(source, NO_SITE)] if source else []
        if target == ASIDE:
            moving[ASIDE] = moving[source]
            text, detail = f"Set {what} aside for now", "Its new place is not free yet."
        else:
            changes.append(lay(target, new_map[to - 1]))
            text, detail = f"Move {what} to {place_name(target)}", ""
        yield Action(
            text,
            f"{detail} {_luggage(new_map[to - 1])}".strip(),
            take=(source,) if source else (),
            put=(target,) if target else (),
            changes=tuple(changes),
        )


def _luggage(site: Site) -> str:
    """The record may lack cards and relics that play put there, so it names only some."""
    if named := [card for card in site.cards if known(card)]:
        return f"Its cards and relics go with it, {listed(named)} included."
    return "Its cards and relics go with it."


def safe_moves(destinations: dict[int, int]) -> list[tuple[int, int]]:
    """The moves in an order that never puts a site on an occupied slot."""
    waiting = {slot: to for slot, to in destinations.items() if slot != to}
    moves = []
    while waiting:
        slot = next((slot for slot, to in waiting.items() if to not in waiting), None)
        if slot is None:  # a ring of sites, each waiting for the next
            slot = min(waiting)
            waiting[ASIDE] = waiting[slot]
            waiting[slot] = ASIDE
        moves.append((slot, waiting.pop(slot)))
    return moves


def clean_relics(cleaned: RelicsCleaned) -> Iterator[Action]:
    deck = (Spot.RELIC_DECK,)
    yield Action(
        "Put the Grand Scepter in the box by itself",
        "It doesn't matter who holds it.",
        short="Box the Grand Scepter",
    )
    yield Action(
        "Shuffle the losers' relics into the relic deck",
        short="Shuffle in the losers' relics",
        put=deck,
    )
    for due in cleaned.sites:
        count = plural(due.count, "relic") if due.count else "the relics printed on it"
        yield Action(
            f"Top up {site_phrase(due.slot, due.site)} to {count}",
            "Deal facedown from the relic deck. If it has enough already, leave it.",
            short=f"Top up {site_phrase(due.slot, due.site)}",
            take=deck,
            put=(due.slot,),
            changes=(_add_relics(due), recount(relic_deck=-len(due.added))),
        )
    yield Action(
        "Shuffle the winner's relics with the Reliquary's",
        "Put them on top of the relic deck, and don't shuffle that again.",
        short="Winner's and Reliquary's go on top",
        put=deck,
    )


def _add_relics(due: RelicsDue) -> Change:
    return at_slot(due.slot, lambda site: evolve(site, relics=(*site.relics, *due.added)))


def pack(packed: WorldPacked) -> Iterator[Action]:
    yield Action(
        "Lay each site's cards and relics on top of it",
        "Flip and shuffle nothing.",
        short="Lay the cards on their sites",
        at=tuple(n for n, site in enumerate(packed.map, 1) if site.cards or site.relics),
        meanwhile="Three people can take a region each.",
    )
    for region, slots in reversed(REGIONS.items()):
        first = slots[-1] == SLOTS[-1]
        yield Action(
            f"{'Start a stack with' if first else 'Stack on it'} the {region}, bottom site first",
            f"{capital(site_phrase(slots[0], packed.map[slots[0] - 1].name))} goes on last.",
            short=f"Stack the {region}",
            take=slots,
            changes=tuple(lay(slot, NO_SITE) for slot in slots),
        )
    yield Action(
        "Box the stack, the relic deck, the goal reference and the boards",
        "The boards keep their sides, and the relic deck its order.",
        short="Box the stack and the rest",
        take=(Spot.RELIC_DECK, Spot.GOAL, Spot.BOARDS),
    )
