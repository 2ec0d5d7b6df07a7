"""Taking back what hands have done, the last thing first."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from chronicle_tui.core.engine.events import ArchiveHealed, Event, MapCleaned
from chronicle_tui.core.engine.scene import Scene, map_as_play_ended
from chronicle_tui.core.mending.difference import Difference, back_to_play
from chronicle_tui.core.mending.standing import PILES, Standing, one
from chronicle_tui.core.pieces.cards import SOME_DENIZEN
from chronicle_tui.core.pieces.piles import by_suit
from chronicle_tui.core.pieces.places import site_phrase
from chronicle_tui.core.pieces.terms import Suit
from chronicle_tui.core.pieces.world import World
from chronicle_tui.words.hands import mending, mending_map
from chronicle_tui.words.hands.action import Action, Spot
from chronicle_tui.words.labels import listed, plural

DECK, ARCHIVE, DISPOSSESSED = (Spot.WORLD_DECK,), (Spot.ARCHIVE,), (Spot.DISPOSSESSED,)


def beyond_undoing(was: Standing) -> Iterator[str]:
    if any(site.at is None for site in was.sites):
        yield (
            "Once they are in the site deck, the old facedown sites can't be found again, and "
            "others take their places. A site comes back without its relics, until step 6."
        )
    if was.healed:
        yield (
            "Once the Dispossessed are in the Archive, they can't be told apart again, and random "
            "cards take their places."
        )
    if was.pooled:
        yield "Once the pool is shuffled, discards and advisers can't be told apart again."
    if was.losers_relics_in:
        yield "Once the relic deck is shuffled, the losers' relics can't be found again."
    if was.gathered:
        yield (
            "Once the deck is shuffled, the pool, the advisers and the six new cards can't be "
            "taken out again."
        )


def put_back(
    events: Sequence[Event], now: Scene, was: Standing | None = None, then: World | None = None
) -> list[Action]:
    """`was` tells how much of these events hands have done, if not all. `then` is the world that
    they go back to, which a healing needs."""
    was = was or Standing().after(*events)
    change = back_to_play(events, was)
    cards = [*_step_5(was), *_step_4(change, one(events, ArchiveHealed), then)]
    if was.mixed:  # the sites' denizens come out of the deck before any random card does
        earlier = [*_step_3(change, events, now), *cards]
    else:
        earlier = [*cards, *_step_3(evolve(change, was=evolve(was, removed=0)), events, now)]
    return [*_steps_7_and_8(was), *_step_6(was, now), *earlier, *mending.players(change, back=True)]


def _steps_7_and_8(was: Standing) -> Iterator[Action]:
    if was.piles:
        unstack = mending.UNSTACK if was.piles == PILES else mending.UNPILE
        yield evolve(unstack, detail="The pool and the winner's advisers are in it for good.")
    if was.stacked:
        yield mending_map.unpack(was)


def _step_6(was: Standing, now: Scene) -> Iterator[Action]:
    if was.relics_on_top:
        yield mending.RELICS_OFF
    if was.topped_up:
        where = listed(site_phrase(slot, now.map[slot - 1].name) for slot in was.topped_up)
        yield Action(
            "Return the relics that you dealt to sites to the relic deck",
            f"Look at {where}.",
            take=was.topped_up,
            put=(Spot.RELIC_DECK,),
        )


def _step_5(was: Standing) -> Iterator[Action]:
    if was.removed:
        cards = plural(was.removed, "card")
        text = f"Return the {cards} you last put with the Dispossessed to the pool"
        yield Action(text, take=DISPOSSESSED)


def _step_4(
    change: Difference, healing: ArchiveHealed | None, then: World | None
) -> Iterator[Action]:
    was = change.was
    if was.healed:
        assert healing is not None and then is not None
        yield _undraw(healing, was.mixed)
        yield _deal_dispossessed(then)
    elif was.healing_drawn:
        yield mending.UNDRAW_HEALING
    elif was.mixed:
        yield from mending.six_cards(change)
    elif was.added:
        text = f"Return the top {len(was.added)} cards of the world deck to the Archive"
        yield Action(text, "Each goes to its own suit's stack.", take=DECK, put=ARCHIVE)


def _undraw(healing: ArchiveHealed, mixed: bool) -> Action:
    if mixed:
        how = "They are shuffled in, so one player takes as many of that suit at random."
    else:
        how = "They are on top."
    if healing.suit and healing.cards:
        how += f" That is {plural(len(healing.cards), f'{healing.suit} card')}."
    text = "Return the cards that healing added from the world deck to the Archive"
    return Action(text, how, take=DECK, put=ARCHIVE)


def _deal_dispossessed(then: World) -> Action:
    """At random, within all that the record knows of the Archive's stacks."""
    held = by_suit(then.archive)
    if SOME_DENIZEN not in then.archive:
        stacks = listed(f"{held[suit]} {suit}" for suit in Suit)
        text = "Put the Archive's surplus with the Dispossessed"
        how = f"Shuffle each stack, and leave {stacks}. Nobody looks."
    else:
        count = len(then.dispossessed) if then.counted else "as many"
        text = f"Deal {count} cards from the Archive to the Dispossessed"
        text += "" if then.counted else " as there were"
        stacks = listed(f"{count} {suit}" for suit, count in held.items())
        how = f"Keep back {stacks}. " if held else ""
        how += "Shuffle the stacks together, deal unseen, and sort what is left by suit."
    return Action(text, how, take=ARCHIVE, put=DISPOSSESSED)


def _step_3(change: Difference, events: Sequence[Event], now: Scene) -> Iterator[Action]:
    if one(events, MapCleaned) is None:
        return
    was = change.was
    yield from mending_map.restore_map(change, now, evolve(now, map=map_as_play_ended(events)))
    if unseen := tuple(s.origin for s in change.sites if s.comes_back and not s.site.faceup):
        how = (
            "Swap it for the facedown site in its place, and fetch its denizens from "
            f"{mending_map.source(was)}. {mending_map.swap_hint(was)}"
        )
        yield Action("Bring back any site that was turned up in play", how.strip(), at=unseen)
