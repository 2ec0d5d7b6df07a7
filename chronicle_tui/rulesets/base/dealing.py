"""Moving cards. The app draws known cards by its own chance, and a table draws unknown ones."""

from collections.abc import Iterable

from chronicle_tui.core.events import Warned
from chronicle_tui.core.oath.cards import SOME_DENIZEN, Card, Cards, Kind, known
from chronicle_tui.core.oath.piles import take, without
from chronicle_tui.rulesets.base import oddities
from chronicle_tui.rulesets.base.cards import (
    CATALOGUE,
    INTACT_OF,
    KIND,
    RUIN_OF,
    blank,
    descriptions,
    only,
    suit_only,
)
from chronicle_tui.rulesets.base.state import Pile, State

HOME = {Kind.DENIZEN: Pile.DECK, Kind.RELIC: Pile.RELIC_DECK}
OUT_OF_PLAY = (Pile.ARCHIVE, Pile.DISPOSSESSED)
TOLD_OF = {
    Pile.ADVISERS: "the advisers",
    Pile.FACEDOWN_ADVISERS: "the facedown advisers",
    Pile.DISCARDS: "the discards",
    Pile.DISPOSSESSED: "the Dispossessed",
}


def draw(
    state: State, source: Pile, like: Card, count: int, purpose: str, seen: Cards = ()
) -> tuple[State, Cards]:
    """Take cards that fit `like` at random. At the table, `seen` names some of those drawn."""
    for card in seen:
        state = fetch(state, card, source)
    count -= len(seen)
    pile = state.pile(source)
    fitting = tuple(card for card in pile if like in descriptions(card))
    if not state.world.table_deals or len(fitting) == count:
        drawn = state.chance.shuffled(purpose, fitting)[:count]
        return state.with_pile(source, without(pile, drawn)), (*seen, *drawn)
    drawn = seen
    while count > 0 and (rest := take(pile, like, CATALOGUE)) is not None:
        pile, drawn, count = rest, (*drawn, like), count - 1
    return state.with_pile(source, pile), drawn


def restock(state: State, pile: Pile, cards: Iterable[Card], slot: int = 0) -> State:
    """Believe the table: this pile holds exactly these cards, wherever the record had them."""
    cards, old = tuple(cards), state.pile(pile, slot)
    leaving = without(old, cards)
    state = state.with_pile(pile, (), slot)
    for kind, home in HOME.items():
        state = state.add(home, only(kind, leaving))
    for card in without(cards, old):
        if KIND[card] is Kind.EDIFICE:
            state = _lift_edifice(state, card)
        else:
            state = fetch(state, card, HOME[KIND[card]], (pile, slot))
    return state.with_pile(pile, cards, slot)


def keep_hidden(state: State, pile: Pile, cards: Cards, slot: int = 0) -> Cards:
    """Read each unnamed card as one of the facedown cards that the record has there."""
    named = tuple(card for card in cards if known(card))
    unnamed = without(cards, named)
    spare = without(state.pile(pile, slot), named)
    if state.world.table_deals:
        # With fewer cards than before, nobody can say which ones stayed.
        return (*named, *spare, *unnamed[len(spare) :]) if len(spare) <= len(unnamed) else cards
    if unnamed:
        kind = KIND[unnamed[0]]
        spare += without(only(kind, state.pile(HOME[kind])), named)
    return (*named, *spare[: len(unnamed)])


def fetch(state: State, card: Card, expected: Pile, to: tuple[Pile, int] | None = None) -> State:
    """Take a card out of the record, from the pile where it was expected if nowhere else."""
    places = state.places() if known(card) else ()
    found = next((place for place in places if card in state.pile(*place)), None)
    if found is None:
        return _take_unseen(state, card, expected)
    pile, slot = found
    state = state.with_pile(pile, without(state.pile(pile, slot), [card]), slot)
    crossed = pile is not expected and (pile in OUT_OF_PLAY or expected in OUT_OF_PLAY)
    if pile is Pile.SITE_CARDS and state.world.site(slot).faceup:
        state = state.warn(oddities.TAKEN_FROM_A_SITE(slot, card=card))
    elif crossed:
        state = state.warn(_had_elsewhere(card, *(to or (expected, 0))))
    if crossed and state.world.table_deals and state.pile(expected):
        # Cards cross by trading places, so the counts stay as they were.
        traded = suit_only(card) if Pile.ARCHIVE in (pile, expected) else blank(card)
        state = _take_unseen(state, traded, expected).add(pile, [traded], slot)
    return state


def _had_elsewhere(card: Card, to: Pile, slot: int) -> Warned:
    if to is Pile.SITE_CARDS:
        return oddities.CARD_TURNED_UP(slot, card=card)
    if to in TOLD_OF:
        return oddities.NOT_IN_THAT_PILE(TOLD_OF[to], card=card)
    return oddities.ELSEWHERE(card=card)


def _take_unseen(state: State, card: Card, expected: Pile) -> State:
    rest = take(state.pile(expected), card, CATALOGUE)
    if rest is None and state.world.table_deals:
        # The record had no such card there, so it was wrong about one of those that it had.
        rest = take(state.pile(expected), SOME_DENIZEN, CATALOGUE)
    return state if rest is None else state.with_pile(expected, rest)


def _lift_edifice(state: State, card: Card) -> State:
    sides = (card, RUIN_OF.get(card) or INTACT_OF[card])
    for slot, site in state.world.sites():
        if any(side in site.cards for side in sides):
            state = state.with_site(slot, cards=without(site.cards, sides))
            state = state.warn(oddities.NOT_AT_ITS_SITE(slot, card=card))
    return state
