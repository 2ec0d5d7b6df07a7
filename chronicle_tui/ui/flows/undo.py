"""Going back, in the record and on the table."""

from functools import partial

from chronicle_tui.campaigns.session import Undo
from chronicle_tui.core.terms import FINISHED, STEP_TITLES, Refusal
from chronicle_tui.text import clean_note
from chronicle_tui.ui.app import ChronicleApp
from chronicle_tui.ui.dialogs import Menu
from chronicle_tui.ui.flows import correct
from chronicle_tui.words import hands
from chronicle_tui.words.labels import decision_label


def undo(app: ChronicleApp, step: int | None = None) -> None:
    app.session.campaign.ensure_writable()
    plan = app.session.plan_undo(step)
    shuffled = hands.beyond_undoing(plan.events) if app.session.game.world.table_deals else []
    if not shuffled:
        _take_back(app, plan)
        return
    choices = [
        ("Undo anyway (Ctrl+Z again)", partial(_take_back, app, plan)),
        ("Keep what happened, and note it in the history", partial(_keep, app, plan)),
    ]
    text = [*shuffled, "If you haven't shuffled yet, or only an answer was wrong, undoing is safe."]
    app.push_screen(Menu(f"Take back {_label(plan)}?", choices, text, key="ctrl+z"))


def _label(plan: Undo) -> str:
    first, *more = plan.decisions
    return decision_label(first) + " and all after it" * bool(more)


def _take_back(app: ChronicleApp, plan: Undo) -> None:
    app.session.undo(plan)
    app.go_to_step() if plan.states else app.reload()
    steps = hands.put_back(plan.events) if app.session.game.world.table_deals else []
    if steps:
        how = "To put the pieces back:"
    elif app.session.game.world.table_deals:
        how = "No piece has to move."
    else:
        how = "The same answers will deal the same cards."
    app.tell(f"Took back {_label(plan)}. {how}", steps)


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
    choices = [(STEP_TITLES[step], partial(undo, app, step)) for step in steps]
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
