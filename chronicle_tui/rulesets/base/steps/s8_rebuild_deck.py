"""Step 8. Ten denizens and two Visions, over fifteen and the other three, over the rest."""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core.chance import Chance
from chronicle_tui.core.events import one
from chronicle_tui.core.oath.cards import VISIONS, Cards, Kind
from chronicle_tui.core.oath.piles import resized
from chronicle_tui.core.questions import Confirm, Count, Question
from chronicle_tui.core.ruleset import Step
from chronicle_tui.rulesets.base import oddities, order, topics
from chronicle_tui.rulesets.base.audit import deduced, world_size
from chronicle_tui.rulesets.base.cards import CATALOGUE, blanked, only
from chronicle_tui.rulesets.base.events import DeckRebuilt, MapCleaned
from chronicle_tui.rulesets.base.setup import MIDDLE_PILE, TOP_PILE
from chronicle_tui.rulesets.base.state import Pile, State
from chronicle_tui.rulesets.base.world import Map

VISIONS_IN = (2, 3, 0)
MOST_AT_A_SITE = 3


def questions(state: State) -> Iterator[Question]:
    prompt = "Rebuild the world deck."
    if not state.world.table_deals:
        yield Confirm(topics.REBUILD, prompt, default=(), acts=True)
        return
    default = (_expected(_gathered(state)),) if state.world.tallied else ()
    yield Count(
        topics.REBUILD, prompt, ("Denizens counted",), optional=True, default=default, acts=True
    )


def perform(state: State) -> State:
    state = _gathered(state)
    expected = _expected(state)
    (counted,) = state.said(topics.REBUILD) or (expected,)
    oddity = oddities.COUNT_OFF(counted, expected)
    if not state.world.tallied and counted < expected:
        # The map is boxed by now, so its sites are taken to hold the rest, as far as they can.
        room = room_at_sites(_with_denizens(state))
        oddity = oddities.COUNT_SHORT(counted, room, expected - counted - room)
        counted = min(expected, counted + room)
    if counted != expected:
        state = state.warn(oddity)
        in_deck = len(only(Kind.DENIZEN, state.world.deck)) + counted - expected
        state = state.with_pile(Pile.DECK, resized(state.world.deck, in_deck, CATALOGUE))
    denizens = only(Kind.DENIZEN, state.world.deck)
    deck = stacked(state.chance, denizens)
    world = deduced(evolve(state.world, game=state.world.game + 1, deck=deck))
    rebuilt = DeckRebuilt(
        piles=tuple(map(len, three_piles(denizens if world.tallied else world.denizens))),
        on_map=len(world.denizens) - len(denizens) if world.tallied else None,
        expected=None if counted == expected else expected,
    )
    return evolve(state, world=world, aside={}).log(rebuilt).warn(*world_size(world))


def _gathered(state: State) -> State:
    state = state.pour(Pile.DECK, Pile.SAFE, Pile.DISCARDS, Pile.ADVISERS, Pile.FACEDOWN_ADVISERS)
    return state.with_pile(Pile.DECK, blanked(state.world.deck)) if state.lost.deck else state


def _with_denizens(state: State) -> Map:
    """A new site is empty, and so is one that has just fallen to ruin."""
    cleaned = one(state.happened, MapCleaned)
    assert cleaned is not None
    slots = {fate.to for fate in cleaned.fates if fate.keeps_denizens}
    return tuple(site for slot, site in state.world.sites() if slot in slots)


def room_at_sites(sites: Map) -> int:
    """The most denizens that a map whose cards were skipped can hold."""
    spaces = (
        (MOST_AT_A_SITE if site.capacity is None else site.capacity)
        - len(site.cards)
        + len(site.denizens)
        for site in sites
        if site.faceup
    )
    return sum(max(0, each) for each in spaces)


def _expected(state: State) -> int:
    """Where the sites' cards were skipped, only the sum of deck and map is known."""
    world = state.world
    return len(only(Kind.DENIZEN, world.deck) if world.tallied else world.denizens)


def three_piles(denizens: Cards) -> tuple[Cards, Cards, Cards]:
    # Ruling: with too few denizens, the upper piles fill first.
    upper = TOP_PILE + MIDDLE_PILE
    return denizens[:TOP_PILE], denizens[TOP_PILE:upper], denizens[upper:]


def stacked(chance: Chance, denizens: Cards) -> Cards:
    top, middle, bottom = three_piles(chance.shuffled("deck", denizens))
    visions = chance.shuffled("visions", VISIONS)
    return (
        *chance.shuffled("top pile", (*top, *visions[: VISIONS_IN[0]])),
        *chance.shuffled("middle pile", (*middle, *visions[VISIONS_IN[0] :])),
        *bottom,
    )


RULE = (
    "All denizens in play that are not at a site are shuffled. Ten of them with two Visions "
    "make the top of the deck, fifteen with three Visions the middle, and the rest the bottom.",
    "Deck and map should hold 54 denizens between them, unless step 4 or 5 once ran short.",
    "Ruling: with too few denizens, the upper piles are filled first.",
)
STEP = Step("Rebuild the Deck", "Deck", RULE, questions, perform, hands="Cards", after=(order.MAP,))
