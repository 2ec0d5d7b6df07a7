"""What each answer of New Foundations is about."""

from collections.abc import Sequence

from attrs import evolve

from chronicle_tui.core.decisions import Decision, Given, Topic
from chronicle_tui.core.questions import Count, PickMany, PickOne, Question
from chronicle_tui.core.subjects import legal, offering, same_subject
from chronicle_tui.rulesets.foundations import order, topics
from chronicle_tui.rulesets.foundations.answers import NameRows
from chronicle_tui.rulesets.foundations.state import State
from chronicle_tui.rulesets.foundations.tasks import empire, score

THE_WINNERS_OWN = (topics.WAYS, topics.VISION, topics.OATH, topics.OFFER, topics.BUILD)
OF_THE_BUILDING = (topics.EDIFICE, topics.BURIED)


def about(state: State, question: Question) -> str:
    topic = question.topic
    parts: tuple[object, ...] = ()
    if topic is topics.SAME_ROLES and isinstance(question, PickOne):
        parts = (question.options[0].label,)
    elif topic is topics.OFFER and isinstance(question, PickMany):
        parts = (state.winner, *legal(question))
    elif topic in (
        topics.WAYS,
        topics.VISION,
        topics.RELIQUARY,
        topics.CHANCELLOR,
        topics.CITIZENS,
    ):
        parts = (state.winner,)
    elif topic is topics.OATH:
        parts = state.winner, state.forcing_vision
    elif topic is topics.KEPT:
        parts = (state.iron_hand or state.winner, *state.world.citizens)
    elif topic is topics.SPARED:
        parts = state.said(topics.KEPT)
    elif topic is topics.DISCARDED:
        parts = (*state.kept, state.iron_hand, state.picked(topics.BUILD))
    elif topic is topics.BUILD:
        parts = (empire.builder(state),)
    elif topic in OF_THE_BUILDING:
        parts = empire.builder(state), state.picked(topics.BUILD)
    elif topic is topics.SCORE and isinstance(question, Count):
        figures = (score.legacy_points(state, board) for board in score.scorers(state))
        parts = (*question.labels, *state.kept, state.picked(topics.BUILD), *figures)
    elif topic is topics.CHRONICLED:
        parts = state.players
    elif topic in (topics.SHORT, topics.DRAWN):
        parts = state.said(topics.SUITS)
    elif topic in (topics.BRIGHT, topics.TURNED_BACK):
        parts = (state.picked(topics.BEACON_TASK),)
    elif topic is topics.COUNT:  # all that bears on how many are in the deck
        advisers = (each.advisers for each in state.world.box.lineages)
        parts = (
            *state.kept,
            state.picked(topics.BUILD),
            sum(filter(None, advisers)),
            state.world.size,
        )
    return " ".join(map(str, parts))


def about_the_box(state: State, topic: Topic, slot: int = 0) -> str:
    if topic is topics.SITE:
        if state.finished and state.kept:  # they have closed up
            return f"kept from {state.kept[slot - 1]}" if slot <= len(state.kept) else "none"
        stripped = state.step > order.EMPIRE and slot not in state.kept
        return f"slot {slot}{', stripped' * stripped}"
    if topic is topics.BURIED_NAME:
        return f"{empire.builder(state)} {state.picked(topics.BUILD)}"
    if topic in (topics.CHANCELLOR, topics.CITIZENS, topics.HEIR):
        return state.picked(topics.WINNER) or ""
    if topic in (topics.CURRENT_OATH, topics.KEPT_COUNT, topics.SHORT):
        told: dict[Topic, Topic] = {
            topics.CURRENT_OATH: topics.OATH,
            topics.KEPT_COUNT: topics.KEPT,
        }
        return str(state.picked(told.get(topic, topics.SUITS)))
    return ""


def carried(state: State, question: Question, given: Given) -> Decision | None:
    decision = given.decision
    if isinstance(question, NameRows):  # less the rows that are no longer there
        there = {row.slot for row in question.rows}
        decision = evolve(decision, answer=tuple(r for r in decision.answer if r.number in there))
    return decision if same_subject(state, question, given) and question.allows(decision) else None


def asked_again(state: State, question: Question, earlier: Sequence[Given]) -> Question:
    """A new winner's choices start afresh, and the pad's numbers may now be other people's."""
    if question.topic is topics.SCORE and isinstance(question, Count):
        same_people = " ".join(question.labels)
        theirs = [each for each in earlier if (each.about or "").startswith(same_people)]
        if (offered := offering(question, theirs)) is not question:
            return evolve(offered, unsure="That was its score. Press Enter again to keep it.")
    afresh = (
        *THE_WINNERS_OWN,
        *OF_THE_BUILDING,
        topics.SCORE,
        topics.CHRONICLED,
        topics.SAME_ROLES,
    )
    if question.topic in afresh:
        return question
    offered = offering(question, earlier)
    if question.topic is topics.KEPT:
        return evolve(offered, unsure="These were kept before. Press Enter again to keep them.")
    return offered


def still_fits(state: State, correction: Decision) -> bool:
    return True
