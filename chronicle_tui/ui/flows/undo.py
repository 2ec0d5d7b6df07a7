"""Going back, in the record and on the table."""

from functools import partial
from typing import TYPE_CHECKING

from chronicle_tui.campaigns import chores, stories
from chronicle_tui.core.engine import topics
from chronicle_tui.core.pieces.terms import FINISHED, STEP_TITLES, Refusal
from chronicle_tui.text import clean_note
from chronicle_tui.ui.flows import correct, mend
from chronicle_tui.ui.flows.chores import lead
from chronicle_tui.ui.flows.host import Choices, Host, choose
from chronicle_tui.words.hands.action import tables
from chronicle_tui.words.labels import decision_label, listed, topic_label

if TYPE_CHECKING:
    from chronicle_tui.campaigns.undoing import PutBack


async def undo(host: Host, step: int | None = None) -> None:
    from chronicle_tui.campaigns.undoing import work_out

    host.session.campaign.ensure_writable()
    plan = work_out(host.session, step)
    if not plan.caveats:
        await _take_back(host, plan)
        return
    choices: Choices = [
        ("Undo anyway (Ctrl+Z again)", partial(_take_back, plan=plan)),
        ("Keep what happened, and note it in the history", partial(_keep, plan=plan)),
        ("Change one answer instead, and move only the difference", mend.menu),
    ]
    text = [*plan.caveats, "What has not been shuffled yet can still be put back."]
    await choose(host, f"Take back {_label(plan)}?", choices, text, shortcuts=["ctrl+z"])


async def revisit(host: Host, step: int) -> None:
    """For a click on the rail: change one of that step's answers, or take back all from it on."""
    take_back = partial(undo, step=step)
    if changes := mend.choices(host, step):
        changes.append((f"Take back everything from step {step} on", take_back))
        await choose(host, f"Step {step}: {STEP_TITLES[step]}", changes, [mend.PROMISE])
    else:
        await take_back(host)


def _label(plan: "PutBack") -> str:
    first, *later = plan.decisions
    more = [each for each in later if each.topic is not topics.PLAYERS]
    return f"everything from {first.topic} on" if more else decision_label(first)


async def _take_back(host: Host, plan: "PutBack") -> None:
    chores.begin(host.session, plan.undo, "Put the pieces back", plan.moves, plan.now)
    if plan.in_chronicle:
        host.go_to_step()
    else:
        host.reload()
    said = [f"Took back {_label(plan)}. Ctrl+Y redoes."]
    if plan.corrections and len(plan.decisions) > 1:
        corrected = dict.fromkeys(topic_label(*decision.key) for decision in plan.corrections)
        said.append(f"That includes your corrections to {listed(corrected)}.")
    if not host.session.by_hand:
        said.append("The same answers will deal the same cards.")
    elif plan.moves:
        await lead(host, plan.moves, tables(plan.now, plan.moves))
    else:
        said.append("No piece has to move.")
    host.tell(" ".join(said))


async def _keep(host: Host, plan: "PutBack") -> None:
    from chronicle_tui.ui.dialogs.form import Form

    slip = await host.ask(Form("Keep what happened", {"What slipped": ""}, clean_note))
    if slip is not None:
        host.session.note(f"Kept as it happened, despite a slip in {_label(plan)}. {slip}".strip())


async def redo(host: Host) -> None:
    game = host.session.number
    decision = host.session.redo()
    stories.answer_from_seats(host.session)
    host.go_on(game)
    doubts = host.session.warnings
    host.tell("\n".join((f"Redid {decision_label(decision)}.", *doubts)), alarm=bool(doubts))


async def jump(host: Host) -> None:
    reached = host.session.step if host.session.begun else FINISHED - 1
    # In this order, a step's number is its key.
    choices: Choices = [(STEP_TITLES[n], partial(undo, step=n)) for n in range(1, reached + 1)]
    choices.append(("Before step 1: who won, and how", partial(undo, step=0)))
    if reached > 1 and host.session.begun:
        choices.append(("Only amend the oath, and keep the other steps", correct.oath))
    text = ["Later answers are offered again where they are still legal."]
    await choose(host, "Go back to", choices, text)


async def reopen(host: Host) -> None:
    if host.session.begun:
        raise Refusal("The next Chronicle has begun. Go back to its start first, with Ctrl+G.")
    await jump(host)
