"""A whole Chronicle from a result file, by the same decisions that the screens make."""

from collections.abc import Iterator

from chronicle_tui.core import chronicle
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.events import one
from chronicle_tui.core.oath.cards import known
from chronicle_tui.core.oath.piles import without
from chronicle_tui.core.oath.terms import Way
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.foundations import LINEAGES, order, setup, topics
from chronicle_tui.rulesets.foundations.cards import ALTERED_BY, CATALOGUE
from chronicle_tui.rulesets.foundations.events import Scored
from chronicle_tui.rulesets.foundations.results.replies import legacy_rows, reply
from chronicle_tui.rulesets.foundations.results.result import Result, refuse_contradictions
from chronicle_tui.rulesets.foundations.state import State
from chronicle_tui.rulesets.foundations.tasks import beacon, empire
from chronicle_tui.rulesets.foundations.world import End, filled

# Keys that only some games have a use for: the question that each answers, and when it is asked.
ONLY_WHEN = {
    "rival_sites": (topics.RIVALS, "an Exile had Rival active at setup"),
    "chronicler_points": (topics.CHRONICLED, "a player has Chronicler active"),
    "discarded": (topics.DISCARDED, "Revolutionary is active, and the sites' cards are named"),
    "loyal_advisers": (topics.LOYAL, "a player has Oaths of Loyalty active"),
    "from_dispossessed": (topics.BRIGHT, "whoever does the Beacon has The Bright Beacon active"),
}


def perform(state: State, result: Result) -> State:
    refuse_contradictions(result)
    for key, card in (*result.placed(), ("build", result.build and result.build.bury)):
        if absent := state.world.catalogue.why_absent(card or ""):
            raise Refusal(f"{key}: {absent}. A suit can stand for a denizen.")
    step = order.END
    while (question := chronicle.ask(state)) is not None:
        if state.step != step:
            step = state.step
            for key, decision in _as_a_step_begins(state, result):
                state = _decide(state, key, decision)
            continue
        if question.topic is topics.EDIFICE and (buried := _unrecorded_burial(state, result)):
            state = _decide(state, "build.bury", buried)
        key, answer = reply(state, result, question)
        state = _decide(state, key, question.decision(answer))
    _check_what_was_not_asked(state, result)
    return state


def _decide(state: State, key: str, decision: Decision) -> State:
    try:
        return chronicle.decide(state, decision).state
    except Refusal as refusal:
        raise Refusal(f"{key}: {refusal}") from None


def _as_a_step_begins(state: State, result: Result) -> Iterator[tuple[str, Decision]]:
    """What the file says that no question will ask for."""
    match state.step:
        case order.LEGACIES:
            _check_the_end(state, result)
            if result.era_end not in (None, state.world.box.era_end):
                yield "era_end", Decision(topics.ERA_END, result.era_end)
        case order.EMPIRE:
            boxed = tuple(board for board in result.legacies if board not in result.players)
            if boxed:
                yield "legacies", Decision(topics.ALL_LEGACIES, legacy_rows(result, boxed))
            recorded = {each.board: each.dormant or 0 for each in state.world.box.lineages}
            dormant = tuple(result.dormant.get(board, recorded[board]) for board in LINEAGES)
            yield "dormant", Decision(topics.DORMANT, dormant)
        case order.BUILD:
            for slot, site in result.sites.items():
                there = state.world.site(slot).cards
                if more := without(site.stayed, there):
                    yield f"sites.{slot}.stayed", Decision(topics.SITE, (*there, *more), slot)
        case order.BEACON:
            _check_turning_back(state, result)
            if result.short is not None and state.world.box.stacks and result.suits:
                yield "short", Decision(topics.SHORT, result.short)


def _unrecorded_burial(state: State, result: Result) -> Decision | None:
    build, asked = result.build, next(empire.buried_name(state), None)
    if not (asked and build and build.bury and known(build.bury)):
        return None
    there = map(CATALOGUE.piece, state.world.site(build.slot).cards)
    return None if CATALOGUE.piece(build.bury) in there else asked.decision((build.bury,))


def _check_the_end(state: State, result: Result) -> None:
    start, there = state.start, filled(state.world.map)
    if state.world.chancellor is None:
        if result.citizens:
            raise Refusal("citizens: with no Chancellor there are none. Give chancellor too.")
        if {Way.STABLE_REGIME, Way.SUCCESSOR} & {*result.won_by}:
            raise Refusal("won_by: that needs an Empire. If one arose in play, give chancellor.")
    if result.oath_at_end not in (None, state.world.oath):
        raise Refusal("oath_at_end: no card that can change the oath is in this campaign.")
    if result.filled not in (None, len(there)):
        raise Refusal(f"filled: by the record and the other keys, {len(there)} slots hold a site.")
    if start.mapped and result.explored and not state.answer(topics.ENDS):
        raise Refusal("explored: the setup filled every slot, so there was no site to explore.")
    told, recorded = result.atlas_end, start.filled_from
    taken = setup.known_ends(start, setup.opening(start, state.players))
    if recorded and taken and told not in (None, End.UNKNOWN, *taken):
        raise Refusal(
            f"atlas_end: the setup is on record as filled from the {recorded} end. Leave the key "
            "out, or change that in the app."
        )
    for key, slots in (("sites", result.sites), ("kept", result.kept)):
        if empty := [slot for slot in slots if slot not in there]:
            by = "explored" if start.mapped else "filled"
            raise Refusal(
                f"{key}: slot {empty[0]} is empty. If a site lay there, count it in {by}."
            )


def _check_turning_back(state: State, result: Result) -> None:
    if (back := result.turned_back) is None:
        return
    if back not in state.world.box.altered:
        raise Refusal(f"turned_back: {back} is not altered. If the Sun altered it, give altered.")
    legacy = ALTERED_BY[back]
    if holder := state.world.box.holder(legacy):
        raise Refusal(f"turned_back: {legacy} is active with {holder}, so {back} stays altered.")


def _check_what_was_not_asked(state: State, result: Result) -> None:
    asked = {decision.topic for decision in state.decisions}
    for key, (topic, when) in ONLY_WHEN.items():
        if getattr(result, key) and topic not in asked:
            raise Refusal(f"{key}: this key is for a game in which {when}.")
    scored = one(state.happened, Scored)
    assert scored
    if result.iron_hand_points and not state.iron_hand:
        raise Refusal("iron_hand_points: this key is for a game in which an Exile has Iron Hand.")
    if result.drawn not in (None, sum(beacon.DRAWS)) and topics.DRAWN not in asked:
        raise Refusal("drawn: six cards are drawn unless a stack is short.")
    if result.era_over not in (None, scored.era is not None):
        raise Refusal(
            f"era_over: by the pad, the era is {'' if scored.era else 'not '}over. To go by the "
            'table\'s word instead, give era_end = "date".'
        )
