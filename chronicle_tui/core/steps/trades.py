"""Cards that play traded with the Dispossessed. When the app deals, steps 4 and 5 must know."""

from collections.abc import Iterator

from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.dealing import fetch
from chronicle_tui.core.engine.questions import NameCards, Question
from chronicle_tui.core.engine.scene import map_as_play_ended
from chronicle_tui.core.engine.state import Pile, State
from chronicle_tui.core.pieces.cards import Cards, Kind
from chronicle_tui.core.pieces.piles import without

TRADERS = ("Great Spire", "Fallen Spire", "Pilgrimage")


def traders(state: State) -> Cards:
    """Those that were in plain sight. One that is still in the deck must not be given away."""
    if not state.world.dispossessed:
        return ()
    ended = map_as_play_ended(state.pages[3].events) if state.step > 3 else state.world.map
    in_sight = [card for site in ended if site.faceup for card in site.cards]
    for pile in (Pile.ADVISERS, Pile.FACEDOWN_ADVISERS, Pile.DISCARDS):
        in_sight += state.pile(pile)
    return tuple(card for card in TRADERS if card in in_sight)


def questions(state: State) -> Iterator[Question]:
    in_play = traders(state)
    if not in_play or state.answer(topics.DISPOSSESSED):
        return
    yield NameCards(
        topics.TRADED_IN,
        f"Did the {in_play[0]} send any cards to the Dispossessed? Name them.",
        (Kind.DENIZEN,),
        default=(),
        hint="If none were traded, press Enter.",
        record=_sent,
        passable=True,
    )
    if state.said(topics.TRADED_IN):
        prompt = "Which cards came out of the Dispossessed in their place?"
        yield NameCards(topics.TRADED_OUT, prompt, (Kind.DENIZEN,), default=(), record=_freed)


def _sent(state: State, cards: Cards) -> State:
    for card in cards:
        state = fetch(state, card, Pile.DECK).add(Pile.DISPOSSESSED, [card])
    return state


def _freed(state: State, cards: Cards) -> State:
    """One that was told of at a site, or as an adviser, is there already."""
    freed = [card for card in cards if card in state.world.dispossessed]
    return state.with_pile(Pile.DISPOSSESSED, without(state.world.dispossessed, freed)).add(
        Pile.DECK, freed
    )
