"""Step 5. Six random denizens of the discards and the losers' advisers join the Dispossessed."""

from collections.abc import Iterator

from chronicle_tui.core.english import listed
from chronicle_tui.core.oath.cards import SOME_DENIZEN, VISIONS, Cards, Kind
from chronicle_tui.core.oath.piles import without
from chronicle_tui.core.oath.terms import Numbers
from chronicle_tui.core.questions import (
    Confirm,
    Count,
    NameCards,
    Option,
    PickOne,
    Question,
    if_several,
)
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.ruleset import Step
from chronicle_tui.rulesets.base import oddities, order, topics
from chronicle_tui.rulesets.base.cards import only
from chronicle_tui.rulesets.base.dealing import draw
from chronicle_tui.rulesets.base.events import CardsRemoved
from chronicle_tui.rulesets.base.setup import DEALT_AT_SETUP
from chronicle_tui.rulesets.base.state import Pile, State
from chronicle_tui.rulesets.base.steps import facts, trades

SIX = 6


def questions(state: State) -> Iterator[Question]:
    if not state.world.table_deals:
        yield from _finding_the_pool(state)
    if pool_known(state):
        yield Confirm(topics.REMOVE, "Remove the cards.", default=(), acts=True)
    else:
        prompt = "Six go, unless the pool is smaller."
        yield Count(topics.REMOVE, prompt, ("Cards removed",), default=(SIX,), most=SIX, acts=True)
    if state.world.table_deals and state.world.tracked:
        prompt = "One player looks at the cards removed, and names them."
        yield NameCards(
            topics.REMOVED,
            prompt,
            state.world.catalogue,
            default=(),
            accepts=(Kind.DENIZEN,),
            hidden=True,
            most=_due(state),
            unforeseen=True,
        )


def _finding_the_pool(state: State) -> Iterator[Question]:
    """A count of the deck gives it, unless a card's power has moved others."""
    if state.answer(topics.DISCARDS):
        yield from trades.questions(state)
        return
    yield facts.players(state, required=True)
    yield _undisturbed(state)
    if state.picked(topics.UNDISTURBED) is False:
        yield from trades.questions(state, unseen=True)
        yield discards(state)
    else:
        yield _deck_left(state)


def perform(state: State) -> State:
    # Visions stay in DECK throughout, which is how they are never removed.
    unnamed = _unnamed_pool(state)
    state = state.with_pile(Pile.DECK, without(state.world.deck, unnamed))
    state = state.add(Pile.DISCARDS, unnamed).pour(Pile.DISCARDS, Pile.CLEARED)
    size = len(state.pile(Pile.DISCARDS))
    count = min(_due(state), size)  # Ruling: with fewer than six, all go.
    seen = state.said(topics.REMOVED)[:count] if state.world.tracked else ()
    state, removed = draw(state, Pile.DISCARDS, SOME_DENIZEN, count, "remove", seen)
    state = state.add(Pile.DISPOSSESSED, removed)
    return state.log(CardsRemoved(removed, size if pool_known(state) else None))


def pool_known(state: State) -> bool:
    counted = state.answer(topics.DECK_LEFT) and not state.world.table_deals
    return bool(counted or state.answer(topics.DISCARDS))


def _due(state: State) -> int:
    (count,) = state.said(topics.REMOVE) or (SIX,)
    return count


def _unnamed_pool(state: State) -> Cards:
    """The denizens that nobody has placed, and that may have left the world deck."""
    if state.answer(topics.DISCARDS):
        return ()
    undrawn = set(_undrawn(state)) if pool_known(state) else set()
    return tuple(card for card in only(Kind.DENIZEN, state.world.deck) if card not in undrawn)


def _after_setup(state: State) -> Cards:
    deck = state.start.deck
    return deck[: max(0, len(deck) - DEALT_AT_SETUP * (1 + len(state.players)))]


def _undrawn(state: State) -> Cards:
    """Setup deals from the bottom of the deck, and play draws from the top."""
    deck = _after_setup(state)
    return deck[max(0, len(deck) - state.said(topics.DECK_LEFT)[0]) :]


def discards(state: State) -> NameCards:
    prompt = "Name every denizen in the discards or among the losers' advisers."
    hint = "Include those played to sites that did not stay."
    kinds = (Kind.DENIZEN, Kind.VISION)
    return facts.cards_in(state, topics.DISCARDS, Pile.DISCARDS, prompt, kinds, hint=hint)


def _undisturbed(state: State) -> PickOne[bool]:
    """It is always asked. The Cracked Horn can come from any depth of the relic deck, and to ask
    only where some such card lay would tell of the hidden ones."""
    options = (
        Option(True, "No: count the deck"),
        Option(False, "Yes, or maybe: name the discards"),
    )
    buriers = state.world.catalogue.flagged("buries")
    hint = f"{listed(buriers)} do, as the Cracked Horn does." if buriers else ""
    if state.said(topics.TRADED_IN):
        hint = f"Leave aside the trades that you have named. {hint}".strip()
    if state.start.game == 1:
        hint = "Say yes if you played in Tabletop Simulator, which reshuffles a first game."
    return PickOne(
        topics.UNDISTURBED,
        "Did a card's power change the deck's order or the Dispossessed?",
        options,
        default=True,
        unsure=if_several(options),
        hint=hint,
    )


def _deck_left(state: State) -> Count:
    most = len(_after_setup(state))

    def record(state: State, left: Numbers) -> State:
        if not state.players:
            raise Refusal("The players are required too, since setup dealt three cards to each.")
        if left[0] > most:
            raise Refusal(f"Setup left only {most} cards in the world deck, so no more remain.")
        if placed := set(_undrawn(state)) - {*state.world.deck, *VISIONS}:
            state = state.warn(oddities.STILL_IN_THE_DECK(len(placed)))
        return state

    return Count(
        topics.DECK_LEFT,
        "How many cards were left in the world deck when play ended?",
        ("Cards, Visions included",),
        default=(),
        record=record,
    )


RULE = (
    "Six random denizens leave the world, and nobody sees them. They come from the discard "
    "piles and the losers' advisers. Visions never leave.",
    "The world deck, the winner's advisers and the map are safe. So are the six new cards, and "
    "a denizen that an edifice replaced.",
    "Ruling: a pool of fewer than six goes whole.",
    "Oracle and the Cracked Horn change the deck's order. Pilgrimage and the Spires trade "
    "with the Dispossessed.",
)
STEP = Step(
    "Remove Six Cards", "Remove", RULE, questions, perform, hands="Cards", after=(order.MAP,)
)
