"""Going back, in the record and on the table."""

from collections.abc import Sequence
from functools import partial

from chronicle_tui.campaigns import chores
from chronicle_tui.campaigns.session import Undo
from chronicle_tui.core.pieces.terms import FINISHED, STEP_TITLES, Refusal
from chronicle_tui.text import clean_note
from chronicle_tui.ui.flows import correct, mend
from chronicle_tui.ui.flows.chores import lead
from chronicle_tui.ui.flows.host import Choices, Host, choose
from chronicle_tui.words import hands
from chronicle_tui.words.hands import putting_back
from chronicle_tui.words.hands.action import Action
from chronicle_tui.words.labels import decision_label, listed, topic_label


async def undo(host: Host, step: int | None = None) -> None:
    host.session.campaign.ensure_writable()
    plan = host.session.plan_undo(step)
    shuffled = putting_back.beyond_undoing(plan.events) if host.session.by_hand else []
    if not shuffled:
        await _take_back(host, plan)
        return
    choices: Choices = [
        ("Undo anyway (Ctrl+Z again)", partial(_take_back, plan=plan)),
        ("Keep what happened, and note it in the history", partial(_keep, plan=plan)),
        ("Change one answer instead, and move only the difference", mend.menu),
    ]
    text = [*shuffled, "What has not been shuffled yet can still be put back."]
    await choose(host, f"Take back {_label(plan)}?", choices, text, shortcuts=["ctrl+z"])


async def revisit(host: Host, step: int) -> None:
    """For a click on the rail: change one of that step's answers, or take back all from it on."""
    take_back = partial(undo, step=step)
    if changes := mend.choices(host, step):
        changes.append((f"Take back everything from step {step} on", take_back))
        await choose(host, f"Step {step}: {STEP_TITLES[step]}", changes, [mend.PROMISE])
    else:
        await take_back(host)


def _label(plan: Undo) -> str:
    first, *more = plan.decisions
    return f"everything from {first.topic} on" if more else decision_label(first)


def _ticked(host: Host) -> Sequence[Action]:
    if not host.session.midway:
        return []
    view = host.session.view(spoilers=False)
    foreseen = view.foresee(view.question.decision(view.question.default))
    return hands.actions(foreseen.events, foreseen.scene, view.tracked)[: view.ticked]


async def _take_back(host: Host, plan: Undo) -> None:
    standing = host.session.scene(spoilers=False)
    begun = _ticked(host) if plan.states else []
    work = [*putting_back.half_done(begun), *putting_back.put_back(plan.events, standing)]
    work = work if host.session.by_hand else []
    chores.begin(host.session, partial(host.session.undo, plan), "Put the pieces back", work)
    if plan.states:
        host.go_to_step()
    else:
        host.reload()
    said = [f"Took back {_label(plan)}. Ctrl+Y redoes."]
    if plan.corrections and len(plan.decisions) > 1:
        corrected = dict.fromkeys(topic_label(*decision.key) for decision in plan.corrections)
        said.append(f"That includes your corrections to {listed(corrected)}.")
    if not host.session.by_hand:
        host.tell(" ".join((*said, "The same answers will deal the same cards.")))
    elif work:
        await lead(host, work, standing)
        host.tell(" ".join(said))
    else:
        host.tell(" ".join((*said, "No piece has to move.")))


async def _keep(host: Host, plan: Undo) -> None:
    from chronicle_tui.ui.dialogs.form import Form

    slip = await host.ask(Form("Keep what happened", {"What slipped": ""}, clean_note))
    if slip is not None:
        host.session.note(f"Kept as it happened, despite a slip in {_label(plan)}. {slip}".strip())


async def redo(host: Host) -> None:
    game = host.session.number
    decision = host.session.redo()
    host.go_on(game)
    host.tell(f"Redid {decision_label(decision)}.")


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
