"""Correcting the record, and editing the group's own words."""

from collections.abc import Callable
from functools import partial

from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.decisions import Decision, Topic
from chronicle_tui.core.engine.questions import Question
from chronicle_tui.core.pieces.terms import SLOTS, Board, Refusal
from chronicle_tui.core.record.game import Player, Story
from chronicle_tui.dates import read_date
from chronicle_tui.text import clean_name, clean_note
from chronicle_tui.ui.app import ChronicleApp
from chronicle_tui.ui.dialogs import Ask, Choice, Menu
from chronicle_tui.words.labels import capital, site_name, topic_label
from chronicle_tui.words.story import warnings

GROUPS = {
    "The map: which sites are faceup, rulers, the Bandit Crown, building": (
        topics.FACEUP, topics.RULERS, topics.CROWN, topics.EMPTY, topics.BUILD,
    ),
    "The boards and the oath": (topics.CITIZENS, topics.PLAYERS, topics.OATH, topics.CURRENT_OATH),
    "Advisers, discards and relics": (
        topics.ADVISERS, topics.FACEDOWN_ADVISERS, topics.SUIT, topics.DISCARDS,
        topics.RELICS, topics.LOSERS_RELICS, topics.RELIQUARY,
    ),
    "The deck, the Archive and the Dispossessed": (
        topics.ARCHIVE_COUNTS, topics.PILE_COUNTS, topics.IN_DECK, topics.IN_DISPOSSESSED,
        topics.DISPOSSESSED, topics.TRACKING, topics.DEALER,
    ),
}  # fmt: skip


def _open(app: ChronicleApp) -> dict[tuple[Topic, int], Question]:
    app.session.campaign.ensure_writable()
    if not (questions := app.session.corrections(app.spoilers)):
        raise Refusal("First say how the game was won. Then anything can be corrected.")
    return {question.key: question for question in questions}


def ask(
    app: ChronicleApp, topic: Topic, slot: int = 0, then: Callable[[], object] | None = None
) -> None:
    question = _open(app).get((topic, slot))
    if question is None:
        raise Refusal(f"{capital(topic.name)} can't be changed at this point.")
    game, said = app.session.game.number, []

    def commit(decision: Decision) -> None:
        doubts = warnings(app.session.decide(decision))
        said.extend([f"Recorded {topic_label(topic, slot)}.", *doubts])

    def close() -> None:
        if said:
            app.go_on(game)
            app.tell("\n".join(said), alarm=len(said) > 1)
        if then:
            then()

    app.push_screen(Ask(capital(topic_label(topic, slot)), question, commit, close))


def menu(app: ChronicleApp) -> None:
    available = _open(app)

    def group(title: str, among: tuple[Topic, ...], slot: int = 0) -> Choice:
        choices = [
            (capital(t.name), partial(ask, app, t, slot)) for t in among if (t, slot) in available
        ]
        return title, lambda: app.push_screen(Menu(title, choices))

    sites = app.session.scene(app.spoilers).map
    about_a_site = (topics.SITE, topics.SITE_NAME, topics.SITE_RELICS)
    slots = [group(f"Slot {n}: {site_name(sites[n - 1])}", about_a_site, n) for n in SLOTS]
    choices: list[Choice] = [
        ("A site: its cards, name or relics", lambda: app.push_screen(Menu("Which site?", slots))),
        *(
            group(title, among)
            for title, among in GROUPS.items()
            if any((t, 0) in available for t in among)
        ),
        ("The date, the note and players' names", partial(story, app)),
    ]
    app.push_screen(
        Menu(
            "Correct the record", choices, ["Where the box and the app disagree, the box is right."]
        )
    )


def oath(app: ChronicleApp) -> None:
    ask(app, topics.OATH if app.session.state.step > 1 else topics.CURRENT_OATH)


def dealer(app: ChronicleApp) -> None:
    ask(app, topics.DEALER)


def tracking(app: ChronicleApp) -> None:
    ask(app, topics.TRACKING)


def story(app: ChronicleApp, number: int | None = None) -> None:
    """By default, of the game being chronicled, or else of the last one."""
    from chronicle_tui.ui.entry import Fields

    session = app.session
    session.campaign.ensure_writable()
    played = number or session.game.number - (not session.state.turn and session.game.number > 1)
    old = session.story(played)

    def submit(note: str, date: str, *names: str) -> None:
        named = zip(Board, map(clean_name, names), strict=True)
        players = tuple(Player(board, name) for board, name in named if name)
        session.edit_story(played, Story(read_date(date), clean_note(note), players))

    fields = {"Note": old.note, "Date": old.date} | {board: old.name(board) for board in Board}
    app.push_screen(
        Fields(
            f"Game {played}", fields, submit, ["A note for the history, and who played each board."]
        )
    )
