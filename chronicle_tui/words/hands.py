"""What hands do with the cardboard: to carry out what happened, and to take it back."""

from collections.abc import Iterable, Iterator

from chronicle_tui.core.engine.events import (
    ArchiveHealed,
    BoardsFlipped,
    CardsAdded,
    CardsRemoved,
    DeckRebuilt,
    EdificeBuilt,
    Event,
    MapCleaned,
    OathVowed,
    Reason,
    RelicsCleaned,
    RuinRepaired,
    WorldPacked,
)
from chronicle_tui.core.pieces.cards import RUIN_OF, SUIT, known
from chronicle_tui.core.steps.s4_add_six_cards import three_two_one
from chronicle_tui.core.steps.s8_rebuild_deck import VISIONS_IN
from chronicle_tui.words.labels import listed, plural, slot_name, slots

LEAVE_THE_TABLE = (
    "Leave warbands and advisers where they are.",
    "Leave relics, the discard piles and the world deck too: later steps need them.",
)
ASIDE = 0  # off the map, for a site whose slot is not free yet


def instructions(events: Iterable[Event], tracked: bool = False) -> list[str]:
    return [line for event in events for line in _carry_out(event, tracked)]


def _carry_out(event: Event, tracked: bool) -> Iterator[str]:
    put = "Keeping them apart to name, put" if tracked else "Without looking, put"
    match event:
        case OathVowed(old, new):
            verb = "Keep" if old is new else "Swap in"
            yield f"{verb} the goal reference for the Oath of {new}."
        case BoardsFlipped(offered=False):
            yield "Leave every board on the side it is on: only an Exile's win flips them."
        case BoardsFlipped(_, exiled, accepted):
            if exiled:
                yield f"Flip {listed(exiled)} to Exile, at the table or in the box."
            if accepted:
                yield f"Flip {listed(accepted)} to Citizen."
            yield "Leave all warbands on the map for now."
        case EdificeBuilt(slot, edifice, denizen):
            card = denizen if known(denizen) else f"a denizen ({SUIT[denizen]})"
            yield f"Slot {slot}: {card} goes on the world deck, and {edifice} takes its place."
        case RuinRepaired(slot, edifice):
            yield f"Slot {slot}: flip {RUIN_OF[edifice]} over to {edifice}."
        case MapCleaned():
            yield from _clean_map(event)
        case CardsAdded(suit):
            due = three_two_one(suit)
            yield f"Shuffle the Archive's {listed(due)} stacks, each by itself."
            yield f"{put} {listed(f'{n} {s}' for s, n in due.items())} on the world deck."
        case ArchiveHealed():
            yield "Take nothing from the Archive. Sort the Dispossessed by suit."
            yield "Shuffle the largest suit. The winner breaks a tie."
            yield f"{put} 6 of it on the world deck, or all if there are fewer."
            yield "Return all other Dispossessed to their suits in the Archive."
        case CardsRemoved(cards, pool):
            size = "" if pool is None else f" of {plural(pool, 'denizen')}"
            yield "Set all five Visions aside, wherever they are. The Conspiracy may be in the box."
            yield f"Shuffle the discard piles and the losers' advisers into one pool{size}."
            yield "Keep out of it: the world deck, the winner's advisers and the cards on the map."
            yield f"{put} {len(cards)} from the pool with the Dispossessed."
        case RelicsCleaned(sites):
            yield "Put the Grand Scepter in the box by itself."
            yield "Shuffle the losers' relics into the relic deck."
            if due_at := [f"{slot_name(s.slot, s.site)} has {s.count}" for s in sites if s.count]:
                yield f"Deal relics facedown until {listed(due_at)}."
            if unnamed := [site.slot for site in sites if site.count is None]:
                yield f"Top up {slots(unnamed)} to the number of relics printed on the site."
            yield "Shuffle the winner's relics with the Reliquary's. They go on top of the deck."
        case WorldPacked(_, oath):
            yield "On each site, lay its own cards and relics. Flip and shuffle nothing."
            yield "Stack the sites from slot 8 at the bottom up to slot 1 on top."
            yield f"Box it with the goal ({oath}), the boards as they lie, and the relic deck."
        case DeckRebuilt(piles, on_map):
            yield "Shuffle together the world deck, the rest of the pool and the winner's advisers."
            yield (
                f"Count {sum(piles)} denizens ({sum(piles) + on_map} with those on the map). "
                "Fewer means a lost card."
            )
            for name, count, visions in zip(("top", "middle"), piles, VISIONS_IN, strict=False):
                yield f"Shuffle {count} of them with {visions} random Visions: the {name} pile."
            yield f"Stack the top pile on the middle pile, and both on the other {piles[2]}."


def _clean_map(plan: MapCleaned) -> Iterator[str]:
    yield "Box all pawns, warbands, favor and secrets."
    for fate in plan.fates:
        if fate.reason is Reason.FALLS_TO_RUIN:
            yield f"Slot {fate.slot}: flip {fate.site.edifice} to its ruin; discard any denizens."
    if ruins := [fate.slot for fate in plan.fates if fate.reason is Reason.LOST_RUIN]:
        yield f"Return the ruin in {slots(ruins)} to the Archive."
    if lost := [fate.slot for fate in plan.fates if fate.to is None]:
        yield (
            f"Clear {slots(lost)}: denizens to a discard pile, relics to the relic deck, "
            "sites to the site deck."
        )
    if moves := safe_moves({fate.slot: fate.to for fate in plan.fates if fate.to}):
        yield f"Move sites with their cards, in this order: {_moves(moves)}."
    if plan.dealt:
        flip = f" Flip up {slots(plan.flipped)}." if plan.flipped else ""
        first, last = plan.dealt[0], plan.dealt[-1]
        gap = f"slots {first} to {last}" if last - first > 1 else slots(plan.dealt)
        yield f"Shuffle the site deck and deal facedown to {gap}.{flip}"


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


def _moves(moves: Iterable[tuple[int, int]]) -> str:
    return ", ".join(f"{slot or 'aside'} → {to or 'aside'}" for slot, to in moves)


def put_back(events: Iterable[Event]) -> list[str]:
    """As much as can be put back, the last thing done first."""
    return [line for event in reversed(tuple(events)) for line in _put_back(event)]


def _put_back(event: Event) -> Iterator[str]:
    match event:
        case OathVowed(old, new) if old is not new:
            yield f"Put back the goal reference for the Oath of {old}."
        case BoardsFlipped(_, exiled, accepted):
            if accepted:
                yield f"Flip {listed(accepted)} back to Exile."
            if exiled:
                yield f"Flip {listed(exiled)} back to Citizen."
        case EdificeBuilt(slot, edifice):
            yield f"Slot {slot}: {edifice} goes to the Archive, and the replaced denizen returns."
        case RuinRepaired(slot, edifice):
            yield f"Slot {slot}: flip {edifice} back to its ruin."
        case MapCleaned(fates):
            if event.dealt:
                yield f"Return the new sites in {slots(event.dealt)} to the site deck."
            if moves := safe_moves({fate.to: fate.slot for fate in fates if fate.to}):
                yield f"Move sites back, in this order: {_moves(moves)}."
            for fate in fates:
                if fate.reason is Reason.FALLS_TO_RUIN:
                    yield f"Slot {fate.slot}: flip the ruin back, and return its denizens."
            if lost := [
                slot_name(f.slot, f.site.name) for f in fates if not f.to and f.site.faceup
            ]:
                yield f"Lay out {listed(lost)} again, with the cards you remember."
        case CardsAdded(_, cards):
            yield f"Return the top {len(cards)} cards of the world deck to the Archive."
        case ArchiveHealed():
            yield "Return the cards you put on the world deck to the Dispossessed."
            yield "Return those you sorted into the Archive too, if they are still on top."
        case CardsRemoved(cards) if cards:
            yield f"Return the {len(cards)} cards you last put with the Dispossessed to the pool."
        case RelicsCleaned():
            yield "Take the winner's and the Reliquary's relics back off the top of the relic deck."
            yield "Return any relics that you dealt to sites to the relic deck."
        case WorldPacked():
            yield "Deal the stack back into slots 1 to 8, from the top."


def beyond_undoing(events: Iterable[Event]) -> list[str]:
    """What a shuffle has made impossible to put back."""
    lost_to_a_shuffle = {
        MapCleaned: "Once the site deck is shuffled, the old facedown sites can't be found again.",
        ArchiveHealed: "Once the Dispossessed are in the Archive, they can't be told apart again.",
        CardsRemoved: "Once the pool is shuffled, discards and advisers can't be told apart again.",
        RelicsCleaned: "Once the relic deck is shuffled, the losers' relics can't be found again.",
        DeckRebuilt: "Once the deck is shuffled, the pool and advisers can't be taken out again.",
    }
    return [lost_to_a_shuffle[type(e)] for e in events if type(e) in lost_to_a_shuffle]
