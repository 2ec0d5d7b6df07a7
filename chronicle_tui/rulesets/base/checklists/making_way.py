"""Later work that has to make way before the map, the world deck or the relic deck can change."""

from attrs import evolve

from chronicle_tui.core.moves import Action
from chronicle_tui.core.oath.places import place_name
from chronicle_tui.core.oath.terms import REGIONS, SLOTS
from chronicle_tui.rulesets.base.checklists.goal import Moves
from chronicle_tui.rulesets.base.checklists.spots import DECK, RELIC_DECK
from chronicle_tui.rulesets.base.checklists.table import SETUP, STACKED, Job, Table
from chronicle_tui.rulesets.base.events import DeckRebuilt, WorldPacked

PACKED = (Job.CARDS_ON_SITES, *STACKED.values(), Job.STACK_BOXED)
ON_THE_MAP = (Job.WARBANDS_OUT, Job.TOKENS_OUT, Job.PAWNS_OUT)
PILES = (Job.TOP_PILE, Job.MIDDLE_PILE, Job.DECK_STACKED)
MIXED_IN = "The pool, the winner's advisers and the new cards are shuffled in for good."


def take_back(moves: Moves) -> None:
    """The setup, and steps 8 and 7, where the record no longer has them."""
    goal = moves.goal
    if moves.table.has(*SETUP):
        if goal.next_game:  # even a first game, or a seed's, which had no steps 7 and 8
            return
        _gather_cards(moves)
        reach_relics(moves)
        _clear_map(moves)

        def set_down(table: Table) -> Table:
            unpacked = table.undoing(*PACKED) if table.has(Job.MAP_OUT) else table
            return evolve(unpacked.without_setup(), lid=None)

        text = "Return the players' favor, secrets, warbands and banners"
        detail = "The rest of the setup can stay where it is."
        moves.add(Action(text, detail, effect=set_down))
    if not goal.event(DeckRebuilt):
        reach_deck(moves, loss=MIXED_IN)
    if not goal.event(WorldPacked):
        reach_map(moves)


def reach_map(moves: Moves) -> None:
    table = moves.table
    if table.has(Job.MAP_OUT):
        _clear_map(moves)
    elif stacked := [
        n for region, job in STACKED.items() if table.has(job) for n in REGIONS[region]
    ]:
        unpack = Action(
            f"Deal the stack back onto the mat, from {place_name(min(stacked))} on",
            at=tuple(sorted(stacked)),
            effect=lambda table: evolve(table.undoing(*PACKED), lid=None),
        )
        moves.add(unpack)


def _clear_map(moves: Moves) -> None:
    def effect(table: Table) -> Table:
        return evolve(table.lifting(*ON_THE_MAP), tokens=())

    text = "Take the setup's warbands, favor, secrets and pawns off the map"
    moves.add(Action(text, at=tuple(SLOTS), effect=effect))


def reach_deck(moves: Moves, loss: str = "") -> None:
    _gather_cards(moves)
    if moves.table.has(Job.DECK_STACKED):
        text = "Take the five Visions out of the world deck, and set them aside"
    else:
        text = "Put the piles back in the world deck, and set the five Visions aside"

    def effect(table: Table) -> Table:
        return evolve(table.undoing(*PILES).stirring_deck(), lid=None)

    if moves.table.has(*PILES):
        moves.add(Action(text, at=DECK, effect=effect, loss=loss))


def _gather_cards(moves: Moves) -> None:
    gather = Action(
        "Gather every card that the setup dealt back into the world deck",
        "From the discard piles, the hands and the advisers. Visions Drawn goes back to 0.",
        put=DECK,
        effect=lambda table: table.lifting(Job.CARDS_DEALT, Job.ADVISERS_KEPT),
    )
    moves.add(gather)


def reach_relics(moves: Moves) -> None:
    back = Action(
        "Put the Reliquary's relics back on top of the relic deck",
        put=RELIC_DECK,
        effect=lambda table: table.lifting(Job.RELIQUARY_DEALT),
    )
    moves.add(back)
