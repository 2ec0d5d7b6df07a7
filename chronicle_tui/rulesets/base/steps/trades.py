"""Cards that play traded with the Dispossessed. A record that names those must be told."""

from collections.abc import Iterator

from chronicle_tui.core.oath.cards import SOME_DENIZEN, Cards, Kind
from chronicle_tui.core.oath.piles import take
from chronicle_tui.core.questions import NameCards, Question
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.cards import CATALOGUE, blank
from chronicle_tui.rulesets.base.dealing import fetch
from chronicle_tui.rulesets.base.state import Pile, State
from chronicle_tui.rulesets.base.steps import facts


def matter(state: State) -> bool:
    """Whether a trade would make the record untrue."""
    named = any(card != SOME_DENIZEN for card in state.world.dispossessed)
    return named and not state.answer(topics.DISPOSSESSED)


def questions(state: State, unseen: bool = False) -> Iterator[Question]:
    """`unseen` asks even with no trader in sight, since a loser may have had one."""
    possible = unseen or facts.in_sight(state, "trades") or state.answer(topics.TRADED_IN)
    if not (possible and matter(state)):
        return
    yield NameCards(
        topics.TRADED_IN,
        "Did a card's power send any cards to the Dispossessed? Name them.",
        state.world.catalogue,
        (Kind.DENIZEN,),
        default=(),
        hint="If none were traded, press Enter.",
        record=_sent,
    )
    if state.said(topics.TRADED_IN):
        prompt = "Which cards came out of the Dispossessed in their place?"
        yield NameCards(
            topics.TRADED_OUT,
            prompt,
            state.world.catalogue,
            (Kind.DENIZEN,),
            default=(),
            record=_freed,
        )


def _sent(state: State, cards: Cards) -> State:
    for card in cards:
        state = fetch(state, card, Pile.DECK).add(Pile.DISPOSSESSED, [card])
    return state


def _freed(state: State, cards: Cards) -> State:
    """One that was told of at a site, or as an adviser, is there already."""
    for card in cards:
        if (rest := take(state.world.dispossessed, card, CATALOGUE)) is not None:
            placed = card not in state.world.dispossessed and any(
                card in state.pile(*place) for place in state.places()
            )
            state = state.with_pile(Pile.DISPOSSESSED, rest)
            state = state.add(Pile.DECK, [blank(card) if placed else card])
    return state
