"""Before step 1: who won, and how."""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core.engine.decisions import Topic, Values
from chronicle_tui.core.engine.questions import Form, Option, Question, choices
from chronicle_tui.core.engine.state import Pile, State
from chronicle_tui.core.pieces.audit import mended
from chronicle_tui.core.pieces.cards import OATH_OF, VISIONS
from chronicle_tui.core.pieces.piles import blanked
from chronicle_tui.core.pieces.terms import LAST_GAME_NUMBER, SLOTS, Board, Refusal, Way

TWO_VISIONS = "Two Visions at once"
RELIQUARY_SPACES = 4
CHANCELLORS_WAYS = {"stable regime": "Stable Regime", "war exhaustion": "War Exhaustion"}
OTHERS_WAYS = {
    "usurper": "Usurper",
    "vision": "A Vision",
    "successor": "Successor, as a Citizen",
    "usurper+vision": "Usurper and a Vision",
    "usurper+war exhaustion": "War Exhaustion, as Usurper",
    "vision+war exhaustion": "War Exhaustion, by a Vision",
}


def questions(state: State) -> Iterator[Question]:
    yield Question(Topic.WINNER, Form.ONE, "Who won?", choices(Board), record=_open_record)
    yield _ways(state.winner)
    if by_vision_alone(state):
        options = [
            Option(card, card, "" if card in OATH_OF else "Nobody wins by the Conspiracy.")
            for card in sorted(VISIONS, key=lambda card: card not in OATH_OF)
        ]
        options.insert(len(OATH_OF), Option(TWO_VISIONS, TWO_VISIONS))
        yield Question(Topic.VISION, Form.ONE, "By which Vision?", tuple(options))


def perform(state: State) -> State:
    return state


def by_vision_alone(state: State) -> bool:
    # Ruling: at War Exhaustion an Exile wins by the clause that made them the winner.
    return set(state.ways) - {Way.WAR_EXHAUSTION} == {Way.VISION}


def _why_not(winner: Board, ways: set[str]) -> str:
    exiles_ways = ways & {Way.USURPER, Way.VISION}
    if not ways.issubset(Way):
        return "That is not a way of winning."
    if winner is Board.CHANCELLOR:
        legal = ways.issubset(CHANCELLORS_WAYS)
        return "" if legal else "The Chancellor wins only by Stable Regime or War Exhaustion."
    if Way.SUCCESSOR in ways:
        return "A Citizen wins as Successor, never as Usurper or by a Vision." * bool(exiles_ways)
    if Way.STABLE_REGIME in ways:
        return "Only the Chancellor wins by Stable Regime."
    if not exiles_ways:
        return "An Exile who wins at War Exhaustion does so as Usurper or by a Vision: say which."
    return ""


def _ways(winner: Board) -> Question:
    def record(state: State, values: Values) -> State:
        if reason := _why_not(winner, set(values[0].split("+"))):
            raise Refusal(reason)
        return state

    options = [
        Option(ways, label, _why_not(winner, set(ways.split("+"))))
        for ways, label in (CHANCELLORS_WAYS | OTHERS_WAYS).items()
    ]
    options.sort(key=lambda option: bool(option.why_not))
    prompt = f"How did {'the ' * (winner is Board.CHANCELLOR)}{winner} win?"
    return Question(Topic.WAYS, Form.ONE, prompt, tuple(options), unlisted=True, record=record)


def _open_record(state: State, _winner: Values) -> State:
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
