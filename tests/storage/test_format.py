"""Strict loading, damage, and the promise that a released format always opens."""

import json
import shutil
from pathlib import Path

import pytest

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.demo import samples
from chronicle_tui.campaigns.session import Session, owed_moves, undo_redo
from chronicle_tui.campaigns.session.sheet import Part, Sheet
from chronicle_tui.core.decisions import Topic
from chronicle_tui.core.game import Game, Story
from chronicle_tui.core.oath.terms import Board
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.history.timeline import timeline
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.events import DeckRebuilt
from chronicle_tui.rulesets.base.saves.spelling import SPELLINGS
from chronicle_tui.storage import codec
from chronicle_tui.storage.folder import Folder
from chronicle_tui.storage.records import Bundle
from tests.support.campaigns import bundle
from tests.support.first_game import lines, make_moves, owed, texts
from tests.support.group import open_work
from tests.support.laptop import can_undo, redo_all, undo_to
from tests.support.readers import GAMES, SAVE
from tests.support.secrets import snapshot

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASED = [f"format-{n}/{name}" for n in (1, 2) for name in ("table", "app")]
GONE = object()


def edit(text, path, value):
    node = data = json.loads(text)
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    for key in parents:
        node = node[key]
    if value is GONE:
        del node[last]
    else:
        node[last] = value
    return json.dumps(data)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("world.map.2.faceup", "false", "world.map[2].faceup must be true or false"),
        ("world.game", 3.9, "world.game must be a whole number"),
        ("world.game", True, "world.game must be a whole number"),
        ("world.game", "4", "world.game must be a whole number"),
        ("previous.story.note", None, "previous.story.note must be text"),
        ("previous.story.note", "\x1b[2J", "previous.story.note has a control character"),
        ("chronicle.notes", "abc", "chronicle.notes must be a list"),
        ("world.deck", "abc", "world.deck[0] is not the name of a card"),
        ("world.deck.3", "Whistle", "world.deck[3] must be a denizen or Vision"),
        (
            "world.deck.3",
            GAMES[-1].world.archive[0],
            "world.deck has a card that is also in world.archive",
        ),
        ("world.oath", "Peace", "world.oath must be one of Supremacy"),
        ("world.map.7", GONE, "world.map must have 8 items"),
        ("world.map.0.cards", GONE, "world.map[0].cards is missing"),
        ("world.colour", 1, 'world has the unknown key "colour"'),
        ("chronicle.pages.1.events.0.event", "Party", "chronicle.pages[1].events[0].event is not"),
        ("chronicle.decisions.0.values", ["Green"], "chronicle.decisions[0].values is not an"),
        ("chronicle.decisions.0.topic", "tea", "chronicle.decisions[0].topic must be one"),
        ("chronicle.pages.1.events.0.colour", 1, "chronicle.pages[1].events[0] has the unknown"),
        ("chronicle.pages.1.events.0.new", GONE, "chronicle.pages[1].events[0].new is missing"),
        ("chronicle.pages.1.events.0", [], "chronicle.pages[1].events[0] must be a table"),
        ("previous.story", "", "previous.story must be a table"),
        ("seed", GONE, "seed is missing"),
        ("a @ b", 1, 'it has the unknown key "a @ b"'),
        ("format", "1", "format must be a version number"),
    ],
)
def test_a_hand_edit_gets_the_path_of_the_bad_field(path, value, message):
    with pytest.raises(Refusal) as refusal:
        codec.loads(edit(SAVE, path, value), Game)
    assert str(refusal.value).startswith(message)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_spelling_is_forgiven(encoding):
    game = GAMES[-1]
    text = edit(SAVE, "world.oath", f" {game.world.oath.upper()} ")
    text = edit(text, "world.deck", [card.lower().replace("'", "’") for card in game.world.deck])
    text = edit(text, "previous.story.date", "1 January 2026").replace('"world"', '"World"')
    text = text.replace('"event": "OathVowed"', '"Event": " oathvowed"')
    text = edit(
        text,
        "previous.ways",
        game.previous.ways[0] if len(game.previous.ways) == 1 else game.previous.ways,
    )
    assert codec.loads((text.replace(", ", ",\r\n") + "\x1a").encode(encoding), Game) == game


@pytest.fixture
def two(library):
    return library.create(bundle(0, 2, name="Hurt")), library.create(bundle(1, 1, name="Whole"))


@pytest.mark.usefixtures("remembering")
@pytest.mark.parametrize("name", ["campaign.json", "games/0002.json", "games/0003.json"])
@pytest.mark.parametrize("harm", [b"", b'{"format": 1, "wor', b"\0" * 99, None])
def test_damage_is_named_never_overwritten_and_restored(two, run, name, harm):
    hurt, whole = two
    file, before = hurt.path / name, run("export", hurt.id, "--format", "json").out
    file.unlink() if harm is None else file.write_bytes(harm)
    report = run("check", status=1)
    assert f"{file} is damaged" in report.err
    assert "last good copy" in report.err
    assert whole.id in run("list").out
    run("undo", hurt.id, status=1)
    assert harm is None or file.read_bytes() == harm
    if name != "campaign.json":
        assert "Plains" in run("show", hurt.id, "--game", 1).out
        assert "left out" in run("export", hurt.id, "--format", "markdown").err
    run("check", hurt.id, "--restore")
    assert run("export", hurt.id, "--format", "json").out == before
    assert harm is None or [f.read_bytes() for f in (hurt.path / "damaged").iterdir()] == [harm]


def test_a_journal_that_cannot_be_replayed_is_damage(two, run):
    session = Session(Campaign(two[0]))
    undo_redo.undo(session)
    two[0].unlock()
    journal = two[0].path / "games" / "0002.journal.json"
    journal.write_text(edit(journal.read_text(), "decisions.0.values", ["Red"]))
    journal.write_text(edit(journal.read_text(), "decisions.1.values", ["war exhaustion"]))
    assert "decisions[1] can't be made again" in run("check", "hurt", status=1).err
    run("check", "hurt", "--restore")
    assert Session(Campaign(Folder(two[0].path))).state == session.state


def test_a_newer_save_is_refused_untouched(two, run):
    file = two[0].path / "games" / "0003.json"
    file.write_text(newer := edit(file.read_text(), "format", codec.FORMAT + 1))
    for command in (["show"], ["undo"], ["check", "--restore"]):
        assert "newer Chronicle" in run(*command, "hurt", status=1).err
    assert file.read_text() == newer


def released(name, library):
    return Folder(shutil.copytree(FIXTURES / name, library.path / "released"))


@pytest.mark.usefixtures("remembering")
@pytest.mark.parametrize("name", RELEASED)
def test_a_released_format_opens_whole(name, library, run):
    session = Session(Campaign(released(name, library)))
    run("check", "released")
    exported = codec.loads((FIXTURES / f"{name}.json").read_text(encoding="utf-8"), Bundle)
    assert Campaign(Folder(session.campaign.folder.path)).bundle() == exported
    assert session.question(False).topic is topics.MAP
    assert session.story(1).note == "Zoë’s 🐉"
    # Every finished Chronicle can still be reopened, and comes out as it did.
    while can_undo(session):
        undo_redo.undo(session)
    redo_all(session)
    assert [g.world for g in session.campaign.bundle().games] == [g.world for g in exported.games]


@pytest.mark.parametrize("name", ["table", "app"])
def test_a_format_1_file_is_rewritten_only_when_it_changes(name, library):
    folder = released(f"format-1/{name}", library)
    session = Session(Campaign(folder))
    whole = session.campaign.bundle()
    assert all(game.world.tallied for game in whole.games) and not session.journal.tables
    session.edit_story(1, Story("2026-02-02"))
    files = {file.name: json.loads(file.read_bytes()) for file in folder.path.glob("games/0*.json")}
    assert [name for name, data in files.items() if data["format"] != 1] == ["0002.json"]
    assert Campaign(Folder(folder.path)).bundle() == session.campaign.bundle() != whole


@pytest.mark.slow
@pytest.mark.parametrize("name", ["table", "app"])
def test_browsing_format_1_changes_no_byte_and_its_export_imports_whole(name, library, run):
    folder = released(f"format-1/{name}", library)
    before = snapshot(folder.path)
    exports = (["export", "--format", form] for form in ("seed", "json", "markdown", "html"))
    for command in (["show"], ["show", "--game", 1], ["setup"], ["check"], *exports):
        run(*command, "released")
    run("list")
    assert snapshot(folder.path) == before
    again = library.find(run("import", FIXTURES / f"format-1/{name}.json").id)
    assert Campaign(again).bundle() == Campaign(folder).bundle()
    assert Session(Campaign(again)).state == Session(Campaign(folder)).state
    assert run("import", FIXTURES / f"format-1/{name}.json", "--into", "released").err == ""
    assert snapshot(folder.path) == before | {folder.path / ".lock": b""}


def test_format_2_keeps_stories_and_unfinished_work(library, run):
    session = Session(Campaign(released("format-2/stories", library)))
    run("check", "released")
    exported = codec.loads((FIXTURES / "format-2/stories.json").read_bytes(), Bundle)
    assert Campaign(Folder(session.campaign.folder.path)).bundle() == exported
    first = session.story(1)
    assert (first.title, first.name(Board.RED)) == ("The Long Winter", "Zoë")
    assert first.note == "Snow closed the passes.\n\nNobody trusted Red again. 🐉"
    assert session.story(3).title == "Still Warm"
    shown = owed_moves.shown(session, spoilers=False)
    assert (shown.ticked, texts(shown.actions)) == (1, ["Take it out.", "Put it back."])
    assert session.question(False).default == (Board.BLUE,)
    assert session.campaign.secret(1) == "another laptop's" != session.campaign.secret(2)
    undo_redo.redo_chronicle(session)
    assert session.game.world.tracked and session.story(4).name(Board.RED) == "Wren"


def test_format_2_keeps_what_is_new_in_it(library):
    session = Session(Campaign(released("format-2/table", library)))
    games = session.campaign.bundle().games
    asked = session.question(False)
    assert open_work(session, asked.decision(asked.default)).ticked == 2
    assert {game.world.tallied for game in games} == {True, False}
    events = [event for game in games[1:] for event in game.chronicle.events]
    assert any(isinstance(event, DeckRebuilt) and event.expected for event in events)


@pytest.mark.slow
@pytest.mark.usefixtures("remembering")
@pytest.mark.parametrize("name", RELEASED)
def test_an_old_answer_given_again_moves_nothing(name, library):
    session = Session(Campaign(released(name, library)))
    undo_to(session, 0)
    make_moves(session)
    world = session.game.world
    for key in [line.key for line in lines(Sheet(session), Part.ANSWER)]:
        sheet = Sheet(session)
        line = next(each for each in lines(sheet, Part.ANSWER) if each.key == key)
        asked = sheet.editable(line).question
        sheet.answer(line, asked.decision(asked.default))
        assert (lines(sheet, Part.OPEN), sheet.view(False).moves) == ([], ()), line
        sheet.accept()
        assert session.game.world == world


def test_format_3_keeps_the_table_the_undo_and_what_is_parked(library, run):
    session = Session(Campaign(released("format-3/owing", library)))
    run("check", "released")
    exported = codec.loads((FIXTURES / "format-3/owing.json").read_bytes(), Bundle)
    assert session.campaign.bundle() == exported and session.quick
    assert owed(session)[0] == "Take the five Visions out of the world deck, and set them aside"
    assert "Wolves" in lines(Sheet(session), Part.PARKED)[0].value
    assert "As first told." in [each.story.note for each in exported.kept]
    undo_redo.undo(session)
    assert "Wolves" in session.game.world.site(2).cards


def test_every_topic_has_a_spelling():
    assert SPELLINGS.keys() == {each for each in vars(topics).values() if isinstance(each, Topic)}


@pytest.mark.parametrize("name", RELEASED)
def test_answers_are_spelled_as_each_format_spelled_them(name):
    def decisions(export):
        data = json.loads(export)
        chronicles = [game["chronicle"] for game in data["games"][1:]]
        return [each["decisions"] for each in chronicles] + [
            each["decisions"][: each.get("cursor")] for each in data["journals"]
        ]

    export = (FIXTURES / f"{name}.json").read_text(encoding="utf-8")
    assert decisions(codec.dumps(codec.loads(export, Bundle))) == decisions(export)


def test_the_samples_are_sound(run):
    campaigns = {folder.id: Campaign(folder) for folder in samples().folders()}
    for campaign in campaigns.values():
        run("check", campaign.folder.path)
    changes = [entry.changes for entry in timeline(campaigns["the-long-reign"].bundle().games)[:-1]]
    assert (len(campaigns), len(changes)) == (3, 12)
    assert any(c.healed for c in changes) and any(c.ruined for c in changes)
