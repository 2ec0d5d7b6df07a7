"""Only the moves from the table as it stands to the right one."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from chronicle_tui.core.engine.events import DeckRebuilt, Event, RelicsCleaned
from chronicle_tui.core.engine.scene import Scene
from chronicle_tui.core.mending.difference import Difference
from chronicle_tui.core.mending.standing import PILES, Standing, one
from chronicle_tui.core.pieces.places import site_phrase
from chronicle_tui.core.pieces.terms import Board, boards
from chronicle_tui.words.hands import cards, sites
from chronicle_tui.words.hands.action import Action, Spot
from chronicle_tui.words.hands.mending_map import mend_map
from chronicle_tui.words.labels import listed, oath_name, plural

DECK, DISPOSSESSED, RELIC_DECK = (Spot.WORLD_DECK,), (Spot.DISPOSSESSED,), (Spot.RELIC_DECK,)
UNSTACK = Action("Take the five Visions out of the world deck, and shuffle the rest", at=DECK)
UNPILE = Action("Put the piles back in the world deck, and set the five Visions aside", at=DECK)
UNDRAW_HEALING = Action(
    "Return the cards you put on the world deck to the Dispossessed", take=DECK, put=DISPOSSESSED
)
RELICS_OFF = Action(
    "Take the winner's and the Reliquary's relics back off the relic deck", take=RELIC_DECK
)
HEALING_KEPT = (
    "The Dispossessed are in the Archive, and can't be sorted out again. So the healing stands, "
    "and its cards stay in the deck instead of three, two and one from the Archive."
)


def mend(
    change: Difference,
    now: Scene,
    right: Scene,
    events: Sequence[Event],
    winners: tuple[Board, Board] | None,
) -> list[Action]:
    """`now` and `right` are the two tables, and `events` are what the right answers do.
    `winners` are the wrong one and the true one, if they differ."""
    was = change.was
    # The map is served first, since a card returned at random could be one that it needs.
    moves = [*players(change), *mend_map(change, now, right), *_step_4(change)]
    if winners:
        moves += _change_winner(winners, was)
    if not (change.touches_deck and was.piles):
        return moves
    if was.piles < PILES:
        return [UNPILE, *moves]
    rebuilt = one(events, DeckRebuilt)
    assert rebuilt is not None
    return [*moves, UNSTACK, *(cards.stack_piles(rebuilt) if change.right.piles else ())]


def beyond_mending(change: Difference, new_winner: bool) -> Iterator[str]:
    """What a shuffle has made impossible, each with the nearest fair thing."""
    was = change.was
    for each in change.sites:
        if each.comes_back and each.site.faceup and each.site.relics_due != 0:
            site = site_phrase(each.origin, each.site.name)
            yield f"Any relics that {site} had are lost in the relic deck. Step 6 gives it others."
    if change.in_doubt:
        yield "The site that comes back may be one that you turned up, so name those again."
    if was.removed and change.discards_denizens:
        yield "The six are drawn. Denizens discarded now missed that draw, so they stay in play."
    if was.mixed and change.fetches_denizens:
        yield "The pool is shuffled into the deck, so any swap comes from the deck."
    if was.mixed and any(count < 0 for count in change.cards.values()):
        yield "The six new cards are shuffled in, so random cards of their suits go back instead."
    if new_winner and was.pooled:
        yield "If the true winner's advisers went into the pool, they stay where they are now."


def players(change: Difference, back: bool = False) -> Iterator[Action]:
    if oath := change.oath:
        yield Action(
            f"{'Put back' if back else 'Swap in'} the goal reference for the {oath_name(oath)}",
            at=(Spot.GOAL,),
            changes=(lambda scene: evolve(scene, oath=oath),),
        )

    def flipped(scene: Scene) -> Scene:
        staying = (board for board in scene.citizens if board not in change.to_exile)
        return evolve(scene, citizens=boards((*staying, *change.to_citizen)))

    for turning, side in ((change.to_exile, "Exile"), (change.to_citizen, "Citizen")):
        if turning:
            text = f"Flip {listed(turning)} {'back to' if back else 'to'} {side}"
            yield Action(text, at=(Spot.BOARDS,), changes=(flipped,))


def _who(board: Board) -> str:
    return "the Chancellor" if board is Board.CHANCELLOR else board


def _change_winner(winners: tuple[Board, Board], was: Standing) -> Iterator[Action]:
    """For the steps that have collected the losers' cards. Relics were held faceup."""
    loser, winner = map(_who, winners)
    if was.pooled and not was.gathered:
        how = "" if was.removed else "Shuffle them in."
        yield Action(f"Put any advisers that {loser} still has in the pool", how)
    if not was.losers_relics_in:
        return
    if was.relics_on_top:
        yield RELICS_OFF
    yield Action(
        f"Give {winner} back any of their relics that were shuffled in",
        "If one was dealt to a site, swap it for one from the relic deck. One player may look.",
        take=RELIC_DECK,
    )
    yield Action(f"Shuffle any relics that {loser} held into the relic deck", put=RELIC_DECK)
    if was.relics_on_top:
        *_, on_top = sites.clean_relics(RelicsCleaned((), ()))
        yield on_top


def _step_4(change: Difference) -> Iterator[Action]:
    if change.was.healing_drawn and not change.right.healing_drawn:
        yield UNDRAW_HEALING
    yield from six_cards(change)
    if change.heals:
        yield from _heal(change.was)


def six_cards(change: Difference) -> Iterator[Action]:
    """Cards go back before others join them on top of the deck."""
    which = "at random" if change.was.mixed else "from the new ones on top"
    for suit, count in sorted(change.cards.items(), key=lambda each: each[1]):
        if count > 0:
            yield cards.from_archive(suit, count, tracked=False)
            continue
        yield Action(
            f"Return {plural(-count, f'{suit} card')} from the world deck to the Archive",
            f"One player looks, and takes them {which}.",
            take=DECK,
            put=(suit,),
        )


def _heal(was: Standing) -> Iterator[Action]:
    removed = plural(was.removed, "card")
    if was.removed:
        yield Action(
            f"Keep apart the {removed} you last put with the Dispossessed",
            "They came after the healing. Nobody looks.",
            at=DISPOSSESSED,
        )
    yield from cards.heal(tracked=False)
    if was.removed:
        yield Action(f"Put the {removed} you kept apart back as the Dispossessed", put=DISPOSSESSED)
