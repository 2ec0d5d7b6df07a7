"""The Throne, which is the winner's: Citizenship, the relics and the oath."""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core import common
from chronicle_tui.core.events import one
from chronicle_tui.core.oath.cards import Kind, known
from chronicle_tui.core.oath.terms import Board, Boards, Suit, boards
from chronicle_tui.core.questions import Confirm, Count, Option, PickMany, Question
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.ruleset import Step
from chronicle_tui.rulesets.foundations import LINEAGES, cards, events, naming, order, topics
from chronicle_tui.rulesets.foundations.answers import NameRows, Rows
from chronicle_tui.rulesets.foundations.cards import SUIT
from chronicle_tui.rulesets.foundations.events import (
    CitizenshipOffered,
    Crowned,
    Held,
    LegaciesJudged,
    RelicsScattered,
)
from chronicle_tui.rulesets.foundations.state import State
from chronicle_tui.rulesets.foundations.tasks.sun import lose_iron_hand, whose
from chronicle_tui.rulesets.foundations.world import filled

THRONE = "The Throne"
AFTER_THE_SUN = (order.LEGACIES, order.CROWN)


def offering(state: State) -> Iterator[Question]:
    def why_not(board: Board) -> str:
        if board not in state.players:
            return f"{board} is in the box."
        return f"{board} is no Exile." if state.is_imperial(board) else ""

    judged = one(state.happened, LegaciesJudged)
    # Apart, or to finish their moves would be to say "nobody".
    if judged and judged.first_powers(state.winner):
        yield Confirm(topics.POWERS, "These act before any invitation.", default=None, acts=True)
    options = tuple(Option(board, board, why_not(board)) for board in LINEAGES)
    anyone = any(not option.why_not for option in options)
    crowned = one(state.happened, Crowned)
    old = crowned.old if crowned and crowned.by_exile else None
    rejoin = f" If {old} accepts, the old Empire's rejoin." if old else ""
    # It has a move of its own in this step, so hands wait to hear that it has woken.
    reformer = Held(cards.REFORMER, state.winner) in _may_wake(state)
    yield PickMany(
        topics.OFFER,
        "The winner may invite any Exiles. Who accepts?"
        if anyone
        else "No Exile is left to invite.",
        options,
        default=(),
        hint=f"A new Citizen's sites join the Empire.{rejoin}" if anyone else "",
        acts=not reformer,
    )
    if asleep := _may_wake(state):
        woken = tuple(Option(each.card, f"{each.card}, of {each.board}") for each in asleep)
        default = tuple(each.card for each in asleep)
        hint = "Leave out one that was taken, or returned to the deck. The limit is three."
        prompt = "Which of these have woken?"
        yield PickMany(topics.WOKEN, prompt, woken, default=default, hint=hint, acts=reformer)
    # Where no legacy has a name, the app works nothing out from them.
    named = any(map(known, (c for b in state.players for c in state.world.box.lineage(b).active)))
    if named and _risen(state):
        yield _others_woken(state)
    for each in _woken(state):
        if each.card == cards.HEIRLOOM:
            yield whose(state, each.card, each.board)


def _risen(state: State) -> Boards:
    """Exiles as play ended, who are now Imperial."""
    crowned = one(state.happened, Crowned)
    were = {crowned.old, *crowned.citizens} if crowned else set(LINEAGES)
    return boards({*state.said(topics.OFFER), state.winner} - were)


def _others_woken(state: State) -> NameRows:
    """One that woke in play and slept in the Sun has no name, nor has any of a box just entered."""

    def record(state: State, rows: Rows) -> State:
        for card in (card for row in rows for card in row.cards):
            if holder := state.world.box.holder(card):
                raise Refusal(f"{card} is active with {holder} already.")
            if card in state.said(topics.WOKEN):
                raise Refusal(f"{card} is among those that woke already.")
        return state

    prompt = "Did a legacy wake that the app has no name for? Name it, or just press Enter."
    asked = naming.legacy_rows(state, topics.OTHERS_WOKEN, prompt, _risen(state))
    rows = tuple(evolve(row, default=(), unnamed=False) for row in asked.rows)
    return evolve(
        asked, rows=rows, hint="It is active now, and counts for the score.", record=record
    )


def _woken(state: State) -> tuple[Held, ...]:
    told = state.said(topics.OTHERS_WOKEN)
    return (
        *(each for each in _may_wake(state) if each.card in state.said(topics.WOKEN)),
        *(Held(card, LINEAGES[row.number - 1]) for row in told for card in row.cards),
    )


def _may_wake(state: State) -> list[Held]:
    """The named legacies that an Exile who is now Imperial lost in the Sun."""
    judged, risen = one(state.happened, LegaciesJudged), _risen(state)
    if judged is None:
        return []
    gone = {cards.IRON_HAND, *(each.card for each in judged.gained)}
    return [each for each in judged.fell if each.board in risen and each.card not in gone]


def offer(state: State) -> State:
    accepted, woken = boards(state.said(topics.OFFER)), _woken(state)
    for each in woken:
        assert each.board is not None
        active = state.world.box.lineage(each.board).active
        state = state.with_lineage(each.board, active=(*active, each.card))
    state = lose_iron_hand(state.with_world(citizens=boards((*state.world.citizens, *accepted))))
    for board in boards(each.board for each in woken if each.board):
        if (count := len(state.world.box.lineage(board).active)) > cards.MOST_ACTIVE:
            state = state.warn(events.TOO_MANY_ACTIVE(board, count))
    return _first_powers(state).log(CitizenshipOffered(accepted, woken))


def _first_powers(state: State) -> State:
    reformed = state.holder(cards.REFORMER) is state.winner
    for slot in filled(state.world.map):
        site = state.world.site(slot)
        if state.has(cards.BLASTED_PASTURES):
            left = tuple(card for card in site.cards if SUIT.get(card) is not Suit.NOMAD)
            site = evolve(site, cards=left)
            site = site if all(card in SUIT for card in left) else site.doubted()
        state = state.with_site(slot, site.doubted() if reformed else site)
    if keeper := state.holder(cards.HIDING_PLACE):
        state = _keep_relic(state, keeper)
    return state


def _keep_relic(state: State, board: Board) -> State:
    return state.with_lineage(board, relics=(state.world.box.lineage(board).relics or 0) + 1)


def counting(state: State) -> Iterator[Question]:
    yield Count(
        topics.RELIQUARY,
        "How many relics are in the Reliquary?",
        ("in the Reliquary",),
        most=len(state.world.catalogue.every(Kind.RELIC)),
        optional=True,
        default=(),
        acts=True,
        unforeseen=True,
    )


def scatter(state: State) -> State:
    size = next(iter(state.said(topics.RELIQUARY)), None)
    if size and size > cards.RELIQUARY_SIZE:
        state = state.warn(events.BIG_RELIQUARY(size))
    if keeper := state.holder(cards.HEIRLOOM):
        state = _keep_relic(state, keeper)
    return state.with_box(reliquary=size).log(RelicsScattered(size, keeper))


def vowing(state: State) -> Iterator[Question]:
    yield common.vow(state)


OFFERING = (
    "After any kind of win, the winner may invite any Exiles, even those just exiled. One who "
    "accepts is a Citizen, their newly dormant legacies wake, and their sites join the Empire.",
    "If the old Chancellor accepts, the old Empire's sites rejoin, but not a site that was empty "
    "already. A former Citizen brings no site.",
    "Our ruling: a legacy that wakes works from then on. If it changes a task and the app doesn't "
    "ask for its name, add it to the special cards on the sheet.",
    "Reformer, the Blasted Pastures and the Hiding Place act first, in the Chancellor's order.",
)
SCATTERING = (
    "The winner's relics join the Reliquary, which holds five. The discarded relics and the "
    "losers' are shuffled, and dealt unseen into the empty slots of every site, in map order.",
    "Read each site's number of slots from its card. If the pile runs out, slots stay empty.",
    "Our ruling: The Ear must fill as many slots as a deal would, but chooses which.",
)
VOWING = (
    "A win by a Vision forces its oath, even the current one. Otherwise the winner picks any but "
    "the oath that stood as the game ended.",
)
CITIZENSHIP = Step(
    "Citizenship", "Citizens", OFFERING, offering, offer, THRONE, "Throne", AFTER_THE_SUN
)
RELICS = Step(
    "The Relics", "Relics", SCATTERING, counting, scatter, THRONE, "Throne", AFTER_THE_SUN
)
OATH = Step("The Oath", "Oath", VOWING, vowing, common.vowed, THRONE, "Throne", AFTER_THE_SUN)
