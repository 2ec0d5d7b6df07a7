"""What hands do with the cardboard to take back what happened."""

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
from chronicle_tui.words.hands.sites import safe_moves
from chronicle_tui.words.labels import listed, slot_name, slots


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
