"""The box is the truth: what may be told out of turn, in a Chronicle or between games."""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core import common
from chronicle_tui.core.decisions import Topic
from chronicle_tui.core.english import listed
from chronicle_tui.core.oath.cards import Cards, Kind
from chronicle_tui.core.oath.terms import SLOTS, Board, Boards, Numbers, Suit, boards
from chronicle_tui.core.questions import Count, Option, PickMany, PickOne, Question, choices
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.foundations import LINEAGES, naming, order, topics
from chronicle_tui.rulesets.foundations.answers import Pad, Row
from chronicle_tui.rulesets.foundations.cards import KIND, Foundation, in_order
from chronicle_tui.rulesets.foundations.state import State
from chronicle_tui.rulesets.foundations.tasks import beacon, empire, end_of_game, sun
from chronicle_tui.rulesets.foundations.words.labels import era_end_label, reading_label
from chronicle_tui.rulesets.foundations.world import (
    End,
    EndsBy,
    EraEnd,
    Reading,
    brought_to,
    padded,
    totals,
)

ERA_ENDS = (
    *(EraEnd(EndsBy.SCORE, points) for points in (10, 20, 30)),
    *(EraEnd(EndsBy.GAMES, games) for games in (3, 5, 10)),
    EraEnd(EndsBy.DATE, 0),
)


def available(state: State) -> Iterator[Question]:
    between = state.step == order.END
    if between and state.turn > 0:
        return  # half-way through saying how the game ended
    yield from (_site(state, slot) for slot, site in state.world.sites() if site.faceup)
    if between or state.step > order.CITIZENSHIP:
        yield naming.legacy_rows(state, topics.ALL_LEGACIES, "Which legacies are active?", LINEAGES)
        yield _of_lineages(state, topics.DORMANT, "dormant", "How many legacies are dormant?")
    if between or state.step <= order.SCORE:
        yield from (_points(state), _era_end(state))
    yield _reading(state)
    if state.step == order.BUILD:
        yield from empire.buried_name(state)
    if state.step == order.BEACON:
        yield beacon.short(state)
    if not between:
        yield _players(state)
        return
    yield from (_chancellor(state), _citizens(state), common.current_oath(state))
    yield _of_lineages(state, topics.ADVISERS, "advisers", "How many starting advisers has each?")
    yield from (_foundations(state), _stacks(state), _reliquary(state))
    if state.world.mapped:
        yield from (_kept_count(state), _filled_from())
    if state.world.citizens:
        yield _heir(state)
    if state.world.catalogue.absent:
        yield common.pack_added(state)


def _site(state: State, slot: int) -> Question:
    def record(state: State, cards: Cards) -> State:
        site = state.world.site(slot)
        only_the_name = (
            not site.sure and tuple(c for c in cards if KIND[c] is not Kind.SITE) == site.cards
        )
        named = any(KIND[card] is Kind.SITE and card != site.name for card in cards)
        return naming.tell_site(state, Row(slot, cards, whole=not (named and only_the_name)))

    row = naming.site_row(state, slot)
    hint = "Give every card, named or not. The site's name is welcome too."
    return evolve(row, prompt=f"{row.prompt}: what is there now?", hint=hint, record=record)


def _players(state: State) -> Question:
    def record(state: State, players: Boards) -> State:
        if players != played:
            raise Refusal("Who played decides the whole setup, so change it on the sheet: Ctrl+E.")
        return state

    played = state.players
    return PickMany(topics.PLAYERS, "", choices(LINEAGES), default=played, record=record)


def _of_lineages(state: State, topic: Topic[Numbers], field: str, prompt: str) -> Question:
    def record(state: State, numbers: Numbers) -> State:
        for board, number in zip(LINEAGES, numbers, strict=True):
            # Nobody looks into the box during a Chronicle, so there the 0 on offer says nothing.
            unseen = state.players and board not in state.players and not number
            if not (unseen and getattr(state.world.box.lineage(board), field) is None):
                state = state.with_lineage(board, **{field: number})
        return state

    counts = tuple(getattr(each, field) or 0 for each in state.world.box.lineages)
    unknown = [each.board for each in state.world.box.lineages if getattr(each, field) is None]
    hint = f"Not counted so far: {listed(unknown)}. " * bool(unknown) + "Count, and never look."
    return Pad(topic, prompt, LINEAGES, default=counts, hint=hint, record=record)


def _points(state: State) -> Question:
    def record(state: State, numbers: Numbers) -> State:
        wanted = dict(zip(LINEAGES, numbers, strict=True))
        return state.with_world(pad=brought_to(state.world.pad, wanted))

    now = {each.board: each.points for each in totals(state.world.pad)}
    default, prompt = (
        tuple(now.get(board, 0) for board in LINEAGES),
        "How many points has each in this era so far?",
    )
    return Pad(topics.POINTS, prompt, LINEAGES, 999, default=default, record=record)


def _era_end(state: State) -> Question:
    def record(state: State, end: EraEnd) -> State:
        if end.by is not EndsBy.DATE and not 0 < end.at <= 999:
            raise Refusal("An era's end is a number from 1 to 999.")
        return state.with_box(era_end=end)

    now = state.world.box.era_end
    options = tuple(Option(end, era_end_label(end)) for end in dict.fromkeys((*ERA_ENDS, now)))
    prompt = "When does an era end?"
    return PickOne(topics.ERA_END, prompt, options, unlisted=True, default=now, record=record)


def _reading(state: State) -> Question:
    def record(state: State, read: Reading) -> State:
        others = (each for each in state.world.box.readings if each.card != read.card)
        return state.with_box(readings=(*others, read))

    readings = state.world.box.readings or (state.world.box.reading("Peacemaker"),)
    options = tuple(Option(each, reading_label(each)) for each in readings)
    prompt = "What does the card say?"
    return PickOne(topics.READING, prompt, options, True, default=readings[0], record=record)


def _chancellor(state: State) -> Question:
    def record(state: State, board: Board | None) -> State:
        citizens = tuple(each for each in state.world.citizens if each is not board)
        return state.with_world(chancellor=board, citizens=citizens)

    options = tuple(
        Option(board, board or "Nobody: there is no Empire") for board in (*LINEAGES, None)
    )
    prompt, default = "Who is the Chancellor?", state.world.chancellor
    return PickOne(topics.CHANCELLOR, prompt, options, default=default, record=record)


def _citizens(state: State) -> Question:
    def record(state: State, citizens: Boards) -> State:
        return state.with_world(citizens=boards(citizens))

    why_not = {state.world.chancellor: f"{state.world.chancellor} is the Chancellor."}
    return PickMany(
        topics.CITIZENS,
        "Which lineages are Citizens?",
        tuple(Option(board, board, why_not.get(board, "")) for board in LINEAGES),
        flips=True,
        default=state.world.citizens,
        hint="Count those in the box too.",
        record=record,
    )


def _foundations(state: State) -> Question:
    def record(state: State, altered: tuple[Foundation, ...]) -> State:
        return state.with_box(altered=in_order(altered))

    prompt, default = "Which foundations are altered?", state.world.box.altered
    return PickMany(
        topics.FOUNDATIONS, prompt, sun.foundation_options(), default=default, record=record
    )


def _stacks(state: State) -> Question:
    def record(state: State, numbers: Numbers) -> State:
        return state.with_box(stacks=numbers, stacked=sum(numbers), dispossessed=None)

    prompt, default = "How many are in each suit's stack?", state.world.box.stacks or ()
    return Count(topics.STACKS, prompt, tuple(Suit), 43, default=default, record=record)


def _reliquary(state: State) -> Question:
    def record(state: State, numbers: Numbers) -> State:
        return state.with_box(reliquary=numbers[0])

    size, prompt = state.world.box.reliquary, "How many relics are in the Reliquary?"
    default = () if size is None else (size,)
    return Count(topics.IN_RELIQUARY, prompt, ("relics",), 47, default=default, record=record)


def _kept_count(state: State) -> Question:
    def record(state: State, numbers: Numbers) -> State:
        every = (*state.world.kept, *state.world.atlas)
        return state.with_world(map=padded(every[: numbers[0]]), atlas=every[numbers[0] :])

    prompt, default = "How many sites stand before the divider?", (len(state.world.kept),)
    return Count(topics.KEPT_COUNT, prompt, ("sites",), len(SLOTS), default=default, record=record)


def _filled_from() -> Question:
    def record(state: State, end: End) -> State:
        return state.with_world(filled_from=end)

    asked = end_of_game.atlas_end()
    options = tuple(option for option in asked.options if option.value is not End.UNKNOWN)
    prompt = "From which end of the Atlas is the map filled?"
    return PickOne(topics.FILLED_FROM, prompt, options, default=End.RECENT, record=record)


def _heir(state: State) -> Question:
    def record(state: State, board: Board) -> State:
        return state.with_world(heir=board)

    citizens, prompt = state.world.citizens, "Which Citizen takes over as Chancellor?"
    return PickOne(topics.HEIR, prompt, choices(citizens), default=citizens[0], record=record)
