"""Between box and seed: the checklist, the census, and checking that it all adds up."""

from functools import partial

from chronicle_tui.campaigns import checking
from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.mending.census import Task, tasks
from chronicle_tui.core.pieces.audit import problems
from chronicle_tui.core.pieces.terms import Refusal
from chronicle_tui.storage.folder import Folder
from chronicle_tui.ui.actions import ACTIONS
from chronicle_tui.ui.app import ChronicleApp
from chronicle_tui.ui.dialogs import Ask, Choice, Dialog, Menu
from chronicle_tui.ui.flows import correct
from chronicle_tui.words.labels import capital, topic_label
from chronicle_tui.words.story import warnings

TOOLS = (
    "box.checklist",
    "box.census",
    "box.check",
    "correct.dealer",
    "correct.tracking",
    "start.add_seeds",
)
PILES = {topics.IN_DECK: "The world deck", topics.IN_DISPOSSESSED: "The Dispossessed"}


def menu(app: ChronicleApp) -> None:
    app.push_screen(
        Menu("Box and seed", [(ACTIONS[t].title, ACTIONS[t].bound(app)) for t in TOOLS])
    )


def _between_games(app: ChronicleApp) -> None:
    if app.session.state.turn:
        raise Refusal("That is done between games. Finish this Chronicle first.")


def checklist(app: ChronicleApp) -> None:
    from chronicle_tui.ui.screens.checklist import Checklist

    def show() -> None:
        screen = Checklist(app.spoilers)
        app.spoilers = app.session.peeked = True
        app.push_screen(screen)

    _between_games(app)
    if app.spoilers:
        show()
        return
    text = ["The checklist names every hidden card, so it is best followed by one person."]
    app.push_screen(
        Menu("Build this world from a box", [("Turn spoilers on, and show it", show)], text)
    )


def census(app: ChronicleApp) -> None:
    _between_games(app)
    world = app.session.game.world
    left = list(tasks(world))
    if not left:
        counts = list(problems(world)) or ["All the counts add up."]
        app.push_screen(
            Dialog("Census complete", ["Every card is named, so a seed is exact.", *counts])
        )
        return
    choices: list[Choice] = [(_task_label(task), partial(_do, app, task)) for task in left]
    choices.append(
        (
            "A pile has more or fewer cards: correct its count",
            partial(_do, app, Task(topics.PILE_COUNTS)),
        )
    )
    text = [
        "One person looks through the box and names what the record lacks. The Archive and the "
        "relic deck follow by elimination. Each name is saved, so Esc pauses at any time."
    ]
    app.push_screen(Menu("Census", choices, text))


def _task_label(task: Task) -> str:
    if task.topic is topics.MAPPED:
        return "Done: the whole map is recorded"
    what = PILES.get(task.topic) or capital(topic_label(task.topic, task.slot))
    return f"{what}: {task.unknown} to name" if task.unknown else what


def _do(app: ChronicleApp, task: Task) -> None:
    if task.topic not in PILES:
        correct.ask(app, task.topic, task.slot, then=partial(census, app))
        return
    question = next(q for q in app.session.corrections(app.spoilers) if q.topic is task.topic)

    def commit(decision: Decision) -> str | None:
        doubts = warnings(app.session.decide(decision))
        left = next((t.unknown for t in tasks(app.session.game.world) if t.topic is task.topic), 0)
        if not left or not decision.answer:
            return None
        return " ".join((f"{decision.answer[0]} is noted. {left} to go; Esc pauses.", *doubts))

    def close() -> None:
        app.reload()
        census(app)

    app.push_screen(Ask(f"Census: {PILES[task.topic].lower()}", question, commit, close))


def check(app: ChronicleApp) -> None:
    report(app, app.session.campaign.folder)


def report(app: ChronicleApp, folder: Folder) -> None:
    found = checking.check(folder)
    text = [
        f"{damage} {checking.way_out(folder, damage)}" for damage in found.damage
    ] + found.counts
    choices: list[Choice] = []
    if any(not damage.too_new for damage in found.damage):
        choices.append(
            ("Restore the last good copies. Damaged files are kept", partial(_restore, app, folder))
        )
    if found.damage and not app.is_open:
        choices.append(("Read the games that are whole", partial(_browse, app, folder)))
    if found.mendable and app.is_open and not app.session.state.turn:
        choices.append(
            (
                "Mend the duplicate and missing cards",
                partial(app.commit, Decision(topics.MEND, None)),
            )
        )
    if app.is_open and any(problems(app.session.game.world)):
        choices.append(("Correct the record", partial(correct.menu, app)))
    if choices:
        app.push_screen(Menu("Check", choices, text))
    else:
        app.push_screen(Dialog("Check", text or ["The save is sound, and every count adds up."]))


def _restore(app: ChronicleApp, folder: Folder) -> None:
    try:
        done = checking.restore(folder)
    finally:
        folder.unlock()
    app.open(folder)
    app.tell("\n".join(done))


def _browse(app: ChronicleApp, folder: Folder) -> None:
    from chronicle_tui.ui.screens.history import History

    campaign = Campaign.to_browse(folder)
    if not campaign.timeline(spoilers=False)[0]:
        raise Refusal("No game of this campaign can be read.")
    app.push_screen(History(campaign))
