"""Changing an earlier answer, and moving only the difference."""

from functools import partial
from typing import TYPE_CHECKING

from chronicle_tui.campaigns import chores
from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.pieces.terms import Refusal
from chronicle_tui.ui.dialogs.base import Confirmation
from chronicle_tui.ui.flows.chores import lead
from chronicle_tui.ui.flows.host import Choices, Host, choose
from chronicle_tui.words.hands.action import tables
from chronicle_tui.words.labels import capital, decision_label, plural

if TYPE_CHECKING:
    from chronicle_tui.campaigns.mending import Asking, Mend, Mending


PROMISE = "The app keeps all that a change doesn't touch, and lists only what has to move."


def choices(host: Host, step: int | None = None) -> Choices:
    """A way to change each answer of one step, or of them all."""
    from chronicle_tui.campaigns.mending import Mending

    host.session.campaign.ensure_writable()
    mending = Mending(host.session, host.spoilers)
    return [
        (_label(asking), partial(_change, mending=mending, asking=asking))
        for asking in mending.changeable()
        if step in (None, asking.step) or (step == 3 and asking.question.topic is topics.TABLE)
    ]


async def menu(host: Host) -> None:
    if not (changes := choices(host)):
        raise Refusal("There is no earlier answer to change.")
    await choose(host, "Change an earlier answer", changes, [PROMISE])


def _label(asking: "Asking") -> str:
    question = asking.question
    if question.topic is topics.TABLE:
        return "The map as play ended: a ruler, a card or the Bandit Crown"
    return capital(decision_label(question.decision(question.default)))


async def _change(host: Host, mending: "Mending", asking: "Asking") -> None:
    from chronicle_tui.campaigns.mending import Mend
    from chronicle_tui.ui.dialogs.ask import Ask

    turn, answers = asking.turn, list[Decision]()
    outcome: Asking | Mend = asking
    while not isinstance(outcome, Mend):
        title = f"Change {asking.question.topic}" if not answers else "That raises a question"
        dialog = Ask(title, outcome.question, outcome.scene, foresee=outcome.foresee)
        if (answer := await host.ask(dialog)) is None:
            return
        if not answers and answer == asking.question.decision(asking.question.default):
            host.tell("That is the answer that was given, so nothing has changed.")
            return
        answers.append(answer)
        outcome = mending.work_out(turn, answers)
    await _carry_out(host, outcome)


async def _carry_out(host: Host, outcome: "Mend") -> None:
    moves, caveats = outcome.moves, outcome.caveats
    if caveats and not await host.ask(
        Confirmation("Not all of it can be as it was", caveats, "Go ahead")
    ):
        return
    title = f"Mend the table: {plural(len(moves), 'move')}"
    chores.begin(host.session, outcome.keep, title, moves, outcome.now, may_call_off=True)
    if moves and not await lead(host, moves, tables(outcome.now, moves)):
        return
    host.go_on(host.session.number)
    host.tell("Mended." if moves or not host.session.by_hand else "Changed. No piece has to move.")
