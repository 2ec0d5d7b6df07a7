"""Before step 1: who won, and how."""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core.common import WAYS_TO_WIN, by_vision_alone
from chronicle_tui.core.oath.cards import CONSPIRACY, OATH_OF, Card
from chronicle_tui.core.oath.terms import LAST_GAME_NUMBER, SLOTS, Board, Way, Ways
from chronicle_tui.core.questions import (
    Option,
    PickOne,
    Question,
    choices,
    first_legal,
    if_several,
)
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.ruleset import Step
from chronicle_tui.core.topics import TwoVisions
from chronicle_tui.rulesets.base import SIX_BOARDS, topics
from chronicle_tui.rulesets.base.audit import mended
from chronicle_tui.rulesets.base.cards import blanked
from chronicle_tui.rulesets.base.state import Pile, State

RELIQUARY_SPACES = 4


def questions(state: State) -> Iterator[Question]:
    yield PickOne(
        topics.WINNER,
        "Who won?",
        choices(SIX_BOARDS),
        default=Board.CHANCELLOR,
        hint="Don't pack up yet: leave warbands, advisers, relics and discards lying.",
        record=_open_record,
    )
    yield _ways(state.winner, state.winner in state.world.citizens, state.world.mapped)
    if by_vision_alone(state):
        yield _vision()


def perform(state: State) -> State:
    return state


def why_not(winner: Board, ways: Ways) -> str:
    exiles_ways = Way.USURPER in ways or Way.VISION in ways
    if winner is Board.CHANCELLOR:
        legal = {Way.STABLE_REGIME, Way.WAR_EXHAUSTION}.issuperset(ways)
        return "" if legal else "The Chancellor wins only by Stable Regime or War Exhaustion."
    if Way.SUCCESSOR in ways:
        return (
            "A Citizen wins as Successor, never as Usurper or by a Vision." if exiles_ways else ""
        )
    if Way.STABLE_REGIME in ways:
        return "Only the Chancellor wins by Stable Regime."
    if not exiles_ways:
        return "An Exile who wins at War Exhaustion does so as Usurper or by a Vision: say which."
    return ""


def _ways(winner: Board, citizen: bool, side_known: bool) -> PickOne[Ways]:
    def record(state: State, ways: Ways) -> State:
        if reason := why_not(winner, ways):
            raise Refusal(reason)
        return state

    def flips(ways: Ways) -> bool:
        return side_known and winner is not Board.CHANCELLOR and (Way.SUCCESSOR in ways) != citizen

    flipped = f" (flipped to {'Exile' if citizen else 'Citizen'})"
    options = [
        Option(ways, label + (flipped if flips(ways) else ""), why_not(winner, ways))
        for ways, label in WAYS_TO_WIN.items()
    ]
    options.sort(key=lambda option: (bool(option.why_not), citizen and flips(option.value)))
    side = "a Citizen" if citizen else "an Exile"
    began = side_known and winner is not Board.CHANCELLOR
    return PickOne(
        topics.WAYS,
        f"How did {'the Chancellor' if winner is Board.CHANCELLOR else winner} win?",
        tuple(options),
        default=first_legal(options),
        hint=f"{winner} began as {side}. Some answers mean that the board flipped in play."
        if began
        else "",
        unlisted=True,
        record=record,
    )


def _vision() -> PickOne[Card | TwoVisions]:
    options: list[Option[Card | TwoVisions]] = [Option(card, card) for card in OATH_OF]
    options.append(Option(TwoVisions(), "Two Visions at once"))
    options.append(Option(CONSPIRACY, CONSPIRACY, "Nobody wins by the Conspiracy."))
    return PickOne(
        topics.VISION,
        "By which Vision?",
        tuple(options),
        default=first_legal(options),
        unsure=if_several(options),
    )


def _open_record(state: State, _winner: Board) -> State:
    """Bring the record from the start of the game to what can be known at its end."""
    if state.world.game >= LAST_GAME_NUMBER:
        raise Refusal(f"Game {LAST_GAME_NUMBER} is the last that a campaign can number.")
    world, repairs = mended(state.world)
    state = evolve(state, world=world).warn(*repairs)
    if world.table_deals:
        # A whole game has been played with these cards, unwatched.
        state = state.with_world(deck=blanked(world.deck), relic_deck=blanked(world.relic_deck))
        for slot in SLOTS:
            state = state.with_site(slot, relics=blanked(world.site(slot).relics))
    relics = state.world.relic_deck
    state = state.with_pile(Pile.RELIQUARY, relics[:RELIQUARY_SPACES])
    return state.with_pile(Pile.RELIC_DECK, relics[RELIQUARY_SPACES:])


RULE = (
    "A game has one winner, and everyone else counts as a loser, new Citizens too.",
    "Exiles win as Usurper, by a Vision, or both. The Chancellor wins by Stable Regime or War "
    "Exhaustion. A Citizen wins as Successor.",
    "Ruling: an Exile's win at War Exhaustion counts as the way that put them ahead, Usurper "
    "or Vision.",
    "When round 8 ends, the winner is the first of: the Empire if it has the Oathkeeper title, "
    "a Usurper, an Exile who meets a revealed Vision, the Empire. Press r to walk it.",
    "These are the base game's steps. For New Foundations, press b between games.",
)
STEP = Step("The End of the Game", "End", RULE, questions, perform)
