"""Going back, in the record and on the table."""

from functools import partial

from chronicle_tui.campaigns.session import Undo
from chronicle_tui.core.pieces.terms import FINISHED, STEP_TITLES, Refusal
from chronicle_tui.text import clean_note
from chronicle_tui.ui.app import ChronicleApp
from chronicle_tui.ui.dialogs import Choice, Dialog, Menu
from chronicle_tui.ui.flows import correct
from chronicle_tui.ui.style import numbered, prose
from chronicle_tui.words import putting_back
from chronicle_tui.words.labels import decision_label, listed, topic_label

A_GLANCE = 3  # more steps than this get a dialog, which stays until it is closed


def undo(app: ChronicleApp, step: int | None = None) -> None:
    app.session.campaign.ensure_writable()
    plan = app.session.plan_undo(step)
    shuffled = (
        putting_back.beyond_undoing(plan.events) if app.session.game.world.table_deals else []
    )
    if not shuffled:
        _take_back(app, plan)
        return
    choices: list[Choice] = [
        ("Undo anyway (Ctrl+Z again)", partial(_take_back, app, plan)),
        ("Keep what happened, and note it in the history", partial(_keep, app, plan)),
        ("Cancel", lambda: None),
    ]
    text = [*shuffled, "If you haven't shuffled yet, or only an answer was wrong, undoing is safe."]
    app.push_screen(Menu(f"Take back {_label(plan)}?", choices, text, key="ctrl+z"))


def _label(plan: Undo) -> str:
    first, *more = plan.decisions
    return f"everything from {first.topic} on" if more else decision_label(first)


def _take_back(app: ChronicleApp, plan: Undo) -> None:
    app.session.undo(plan)
    if plan.states:
        app.go_to_step()
    else:
        app.reload()
    by_hand = app.session.game.world.table_deals
    steps = putting_back.put_back(plan.events) if by_hand else []
    said = [f"Took back {_label(plan)}."]
    if plan.corrections and len(plan.decisions) > 1:
        topics = dict.fromkeys(topic_label(*decision.key) for decision in plan.corrections)
        said.append(f"That includes your corrections to {listed(topics)}.")
    if not by_hand:
        said.append("The same answers will deal the same cards.")
    else:
        said.append("To put the pieces back:" if steps else "No piece has to move.")
    if len(steps) > A_GLANCE:
        app.push_screen(
            Dialog("Undo", lambda width: [*prose(said, width), *numbered(steps, width)])
        )
    else:
        app.tell(" ".join(said), steps)


def _keep(app: ChronicleApp, plan: Undo) -> None:
    from chronicle_tui.ui.entry import Fields

    def submit(text: str) -> None:
        app.session.note(
            f"Kept as it happened, despite a slip in {_label(plan)}. {clean_note(text)}".strip()
        )

    app.push_screen(Fields("Keep what happened", {"What slipped": ""}, submit))


def redo(app: ChronicleApp) -> None:
    game = app.session.game.number
    decision = app.session.redo()
    app.go_on(game)
    app.tell(f"Redid {decision_label(decision)}.")


def jump(app: ChronicleApp) -> None:
    state = app.session.state
    reached = state.step if state.turn else FINISHED - 1
    steps = [*range(1, reached + 1), 0]  # so that a step's number is its key
    choices = [
        (STEP_TITLES[step] if step else "Before step 1: who won, and how", partial(undo, app, step))
        for step in steps
    ]
    if reached > 1:
        choices.append(
            ("Only amend the oath, and keep the other steps", partial(correct.oath, app))
        )
    app.push_screen(
        Menu("Go back to", choices, ["Later answers are offered again where they are still legal."])
    )


def reopen(app: ChronicleApp) -> None:
    if app.session.state.turn:
        raise Refusal("The next Chronicle has begun. Go back to its start first, with Ctrl+G.")
    jump(app)
