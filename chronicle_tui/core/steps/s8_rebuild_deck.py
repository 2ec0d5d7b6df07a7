"""Step 8. Ten denizens and two Visions, over fifteen and the other three, over the rest."""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.events import DeckRebuilt
from chronicle_tui.core.engine.questions import Confirm, Question
from chronicle_tui.core.engine.state import Pile, State
from chronicle_tui.core.pieces.audit import deduced, world_size
from chronicle_tui.core.pieces.cards import VISIONS, Cards, Kind, only
from chronicle_tui.core.pieces.chance import Chance
from chronicle_tui.core.pieces.setup import MIDDLE_PILE, TOP_PILE

VISIONS_IN = (2, 3, 0)


def questions(state: State) -> Iterator[Question]:
    yield Confirm(topics.REBUILD, "Rebuild the world deck.", default=None, acts=True)


def perform(state: State) -> State:
    state = state.pour(Pile.DECK, Pile.SAFE, Pile.DISCARDS, Pile.ADVISERS, Pile.FACEDOWN_ADVISERS)
    denizens = only(Kind.DENIZEN, state.world.deck)
    deck = stacked(state.chance, denizens)
    world = deduced(evolve(state.world, game=state.world.game + 1, deck=deck))
    sizes = tuple(len(pile) for pile in three_piles(denizens))
    rebuilt = DeckRebuilt(sizes, on_map=len(world.denizens) - len(denizens))
    return evolve(state, world=world, aside={}).log(rebuilt).warn(*world_size(world))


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
