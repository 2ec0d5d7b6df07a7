"""Before the tasks: who won, who played in which roles, and where the map came from."""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core import common
from chronicle_tui.core.english import listed
from chronicle_tui.core.oath.cards import OATH_OF, Card
from chronicle_tui.core.oath.places import place_name
from chronicle_tui.core.oath.terms import (
    LAST_GAME_NUMBER,
    SLOTS,
    Board,
    Boards,
    Numbers,
    Way,
    Ways,
    boards,
)
from chronicle_tui.core.questions import (
    Count,
    Option,
    PickMany,
    PickOne,
    Question,
    choices,
    first_legal,
    if_several,
)
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.ruleset import Step
from chronicle_tui.core.topics import TwoVisions
from chronicle_tui.rulesets.foundations import LINEAGES, events, setup, topics
from chronicle_tui.rulesets.foundations.answers import PickInOrder
from chronicle_tui.rulesets.foundations.setup import Opening
from chronicle_tui.rulesets.foundations.state import State
from chronicle_tui.rulesets.foundations.world import End

MOST_PLAYERS = 6
# A Usurper who also meets a Vision won as Usurper.
WAYS_TO_WIN = {w: word for w, word in common.WAYS_TO_WIN.items() if w != (Way.USURPER, Way.VISION)}
ENDS = (
    Option(End.RECENT, "The Recent end"),
    Option(End.FORGOTTEN, "The Forgotten end"),
    Option(End.UNKNOWN, "Nobody remembers"),
)


def questions(state: State) -> Iterator[Question]:
    yield _winner(state)
    yield _ways(state)
    if common.by_vision_alone(state):
        yield _vision()
    yield _players(state)
    opened = setup.opening(state.start, state.players)
    if _may_be_the_same(state, opened):
        yield _same_roles(opened)
    if not state.picked(topics.SAME_ROLES):
        yield _chancellor(state, opened)
        if state.picked(topics.CHANCELLOR):
            yield _citizens(state, opened)
    yield from _about_the_map(state, opened)
    if state.world.catalogue.flagged("changes-oath"):
        yield common.oath_at_end(state)


def perform(state: State) -> State:
    """Bring the record from before the setup to the end of play."""
    if not state.answer(topics.PLAYERS):
        return state
    world, opened = state.world, setup.opening(state.start, state.players)
    chancellor, citizens = opened.chancellor, opened.citizens
    if not state.picked(topics.SAME_ROLES):
        chancellor = state.picked(topics.CHANCELLOR)
        boxed = (board for board in opened.imperials if board not in state.players)
        citizens = boards((*state.said(topics.CITIZENS), *boxed)) if chancellor else ()
    sites, atlas = setup.laid_out(world, opened.empire, _ends(state, opened), _rivals(state))
    for board in state.players:  # they took what was stored with them
        world = world.with_lineage(board, dormant=None, advisers=0, relics=0)
    world = evolve(
        world.with_box(altered=opened.altered, reliquary=None),
        chancellor=chancellor,
        citizens=citizens,
        map=tuple(site if site.is_absent else site.doubted() for site in sites),
        atlas=atlas,
        mapped=True,
        new=False,
        keeper=None,
        rival=None,
        counted=None,
        heir=None,
        filled_from=None,
    )
    role = world.role(state.winner)
    if role != _role_of(state.ways, empire=chancellor is not None):
        state = state.warn(events.ODD_WIN(state.winner, role))
    return evolve(state, world=world)


def _winner(state: State) -> PickOne[Board]:
    def record(state: State, _: Board) -> State:
        if state.world.game >= LAST_GAME_NUMBER:
            raise Refusal(f"Game {LAST_GAME_NUMBER} is the last that a campaign can number.")
        return state

    options = choices(LINEAGES)
    return PickOne(
        topics.WINNER,
        "Who won?",
        options,
        default=state.world.chancellor or LINEAGES[0],
        unsure=if_several(options),
        hint="Don't pack up yet: leave warbands, pawns, advisers, relics and legacies lying.",
        record=record,
    )


def why_not(ways: Ways) -> str:
    if len({*ways} - {Way.WAR_EXHAUSTION}) > 1:
        both = {Way.USURPER, Way.VISION} <= {*ways}
        return (
            "A Usurper who also meets a Vision won as Usurper."
            if both
            else "Give one way of winning."
        )
    return ""


def _role_of(ways: Ways, empire: bool) -> str:
    """That a winner has, unless a legacy made them the winner."""
    if Way.SUCCESSOR in ways:
        return "Citizen"
    exhausted = ways == (Way.WAR_EXHAUSTION,) and empire
    return "Chancellor" if Way.STABLE_REGIME in ways or exhausted else "Exile"


def _ways(state: State) -> PickOne[Ways]:
    def record(state: State, ways: Ways) -> State:
        if reason := why_not(ways):
            raise Refusal(reason)
        return state

    role, empire = state.world.role(state.winner), state.world.chancellor is not None
    options = [Option(ways, label) for ways, label in WAYS_TO_WIN.items()]
    options.sort(key=lambda o: (_role_of(o.value, empire) != role, Way.WAR_EXHAUSTION in o.value))
    return PickOne(
        topics.WAYS,
        f"How did {state.winner} win?",
        tuple(options),
        default=options[0].value,
        unlisted=True,
        record=record,
    )


def _vision() -> PickOne[Card | TwoVisions]:
    options: tuple[Option[Card | TwoVisions], ...] = tuple(Option(card, card) for card in OATH_OF)
    return PickOne(
        topics.VISION,
        "By which Vision?",
        options,
        default=first_legal(options),
        unsure=if_several(options),
        hint="Our ruling: a winner who met several picks one. Conspirator's is no Vision win.",
    )


def _players(state: State) -> PickMany[Board]:
    def record(state: State, played: Boards) -> State:
        if state.winner not in played:
            raise Refusal(f"{state.winner} won, and so must be among those who played.")
        if not 1 < len(played) <= MOST_PLAYERS:
            raise Refusal(f"A game has 2 to {MOST_PLAYERS} players. A Servant counts as one.")
        return state

    return PickMany(
        topics.PLAYERS,
        "Which lineages played?",
        choices(LINEAGES),
        (state.winner,),
        default=boards((*state.usual_players, state.winner)),
        record=record,
    )


def _may_be_the_same(state: State, opened: Opening) -> bool:
    """Whether the record knows the setup's roles, and the way of winning agrees with them."""
    if not state.start.mapped or len(opened.heirs) > 1:
        return False
    world = evolve(state.start, chancellor=opened.chancellor, citizens=opened.citizens)
    return world.role(state.winner) == _role_of(state.ways, opened.empire)


def _same_roles(opened: Opening) -> PickOne[bool]:
    citizens = [board for board in opened.citizens if board in opened.players]
    roles = "everyone is an Exile"
    if opened.chancellor:
        are = "are Citizens" if len(citizens) > 1 else "is a Citizen"
        roles = f"{opened.chancellor} is Chancellor, and {listed(citizens, 'nobody')} {are}"
    options = (Option(True, f"No: {roles}"), Option(False, "Yes"))
    return PickOne(topics.SAME_ROLES, "Did any role change in play?", options, default=True)


def _chancellor(state: State, opened: Opening) -> PickOne[Board | None]:
    options: list[Option[Board | None]] = [Option(board, board) for board in state.players]
    options.append(Option(None, "Nobody: there was no Empire"))
    won = _role_of(state.ways, opened.empire) == "Chancellor"
    sitter = opened.chancellor if opened.chancellor is not state.winner else None
    return PickOne(
        topics.CHANCELLOR,
        "Who was the Chancellor as play ended?",
        tuple(options),
        default=state.winner if won else sitter,
        unsure="" if won or sitter else if_several(options),
    )


def _citizens(state: State, opened: Opening) -> PickMany[Board]:
    def why_not(board: Board) -> str:
        if board not in state.players:
            return f"{board} is in the box, and keeps its role."
        return f"{board} is the Chancellor." if board is state.picked(topics.CHANCELLOR) else ""

    role = _role_of(state.ways, empire=True)
    likely = {*opened.imperials, state.winner} - ({state.winner} if role != "Citizen" else set())
    return PickMany(
        topics.CITIZENS,
        "Who was a Citizen as play ended?",
        tuple(Option(board, board, why_not(board)) for board in LINEAGES),
        default=tuple(board for board in boards(likely) if not why_not(board)),
        flips=True,
    )


def _about_the_map(state: State, opened: Opening) -> Iterator[Question]:
    world, free = state.start, setup.free_slots(state.start)
    if not world.mapped:
        yield _filled()
    elif setup.known_ends(world, opened) is None:
        if opened.rival:
            most = min(free, setup.MOST_RIVALS)
            prompt = f"How many sites did {opened.rival} lay out with Rival?"
            yield Count(topics.RIVALS, prompt, ("sites",), most, default=(most,))
        if free == _rivals(state):
            return
        if not (opened.explores or world.filled_from is End.MIXED):
            yield atlas_end(world.filled_from)
        if _one_end(state) is None:
            yield _each_end(len(SLOTS) - free + _rivals(state) + 1, opened.explores)


def _filled() -> Count:
    def record(state: State, numbers: Numbers) -> State:
        if not numbers[0]:
            raise Refusal("The map has at least one site.")
        return state

    prompt, most = "How many slots hold a site?", len(SLOTS)
    return Count(topics.FILLED, prompt, ("slots",), most, default=(most,), record=record)


def atlas_end(likely: End | None = None) -> PickOne[End]:
    options = (*ENDS, Option(End.MIXED, "Both, by World Crafter or Rival"))
    return PickOne(
        topics.ATLAS_END,
        "Which end of the Atlas filled the map at setup?",
        options,
        default=likely or End.RECENT,
        unsure="" if likely else if_several(options),
        hint="If nobody remembers, the record forgets the Atlas's order.",
    )


def _each_end(first: int, explored: bool) -> PickInOrder[End]:
    places = tuple(place_name(slot) for slot in SLOTS[first - 1 :])
    return PickInOrder(
        topics.ENDS,
        f"Which end of the Atlas did each {'explored ' * explored}site come from?",
        ENDS,
        places,
        least=0 if explored and first > 1 else 1 if explored else len(places),
        repeats=True,
        default=(),
        unsure="Press Enter again if no site was explored." * (explored and first > 1),
        hint="One key for each site, in map order. Backspace takes one back.",
    )


def _rivals(state: State) -> int:
    return sum(state.said(topics.RIVALS))


def _one_end(state: State) -> End | None:
    end = state.picked(topics.ATLAS_END)
    return None if end is End.MIXED else end


def _ends(state: State, opened: Opening) -> tuple[End, ...]:
    if not state.start.mapped:
        return (End.UNKNOWN,) * sum(state.said(topics.FILLED))
    if (known := setup.known_ends(state.start, opened)) is not None:
        return known
    if end := _one_end(state):
        return (end,) * (setup.free_slots(state.start) - _rivals(state))
    return state.said(topics.ENDS)


RULE = (
    "The ways to win are the base game's. A Usurper who also meets a Vision won as Usurper. Royal "
    "Line and Conspirator can change the winner: give whoever the table says.",
    "With no Empire, round 8 goes to the first of: a Usurper, an Exile who meets a revealed "
    "Vision, the Oathkeeper, a random player. Give the last two as War Exhaustion.",
    "Five tasks follow. Everyone does the Sun, three players then do the Throne, the World and "
    "the Beacon, and the Stars close the game.",
    "Our ruling: a lineage in the box meets no goal, loses no legacy, and gets no task, offer or "
    "gift.",
)
STEP = Step("The End of the Game", "End", RULE, questions, perform)
