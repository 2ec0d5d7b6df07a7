"""After any failure, a change is all there or not there at all."""

import errno
import itertools
import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from attrs import evolve

from chronicle_tui.campaigns import checks
from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session, undo_redo
from chronicle_tui.campaigns.stories import seats
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.game import Player, Story
from chronicle_tui.core.oath.terms import Board, Oath
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.base import topics
from chronicle_tui.storage import codec, disk
from chronicle_tui.storage.folder import Folder
from chronicle_tui.storage.library import Library
from chronicle_tui.storage.records import Journal
from tests.storage.test_format import FIXTURES
from tests.support.campaigns import bundle
from tests.support.killing import Killed, sabotage
from tests.support.laptop import import_into
from tests.support.secrets import snapshot

PLAYED = bundle(0, 4)
DECISIONS = PLAYED.games[2].chronicle.decisions
BETWEEN = evolve(PLAYED, games=PLAYED.games[:2])
NEARLY = evolve(BETWEEN, journals=(Journal(2, DECISIONS[:-1]),))
WREN = Story(note="Wren’s.", names=(Player(Board.RED, "Wren"),))


def written(whole):
    games = (evolve(game, previous=evolve(game.previous, story=WREN)) for game in whole.games)
    return evolve(whole, games=tuple(games), journals=(Journal(len(whole.games), story=WREN),))


RESULT = f"""
winner = "Chancellor"
won_by = "stable regime"
oath = "{next(oath for oath in Oath if oath is not BETWEEN.games[-1].world.oath)}"
suit = "Order"
discards = []
note = "Another."
"""
EXPORT = codec.dumps(written(evolve(PLAYED, games=PLAYED.games[:3])))
CHANGES = {
    "first decision": (BETWEEN, lambda s: s.decide(DECISIONS[0])),
    "undo": (NEARLY, undo_redo.undo),
    "finish": (NEARLY, lambda s: s.decide(DECISIONS[-1])),
    "reopen": (BETWEEN, undo_redo.undo),
    "take back": (BETWEEN, undo_redo.take_back_chronicle),
    "correct": (BETWEEN, lambda s: s.decide(Decision(topics.FACEUP, (1,)))),
    "add games": (BETWEEN, lambda s: s.campaign.add(PLAYED.games[2:])),
    "rename": (BETWEEN, lambda s: s.campaign.rename("Other")),
    "rename a person": (written(BETWEEN), lambda s: seats.rename(s.campaign, "Wren", "Ash")),
    "import into": (NEARLY, lambda s: import_into(s, EXPORT)),
    "apply": (written(BETWEEN), lambda s: s.apply(RESULT)),
}


READ = {}  # many failures leave the very same files


def on_disk(path):
    files = frozenset((file.relative_to(path), data) for file, data in snapshot(path).items())
    if files not in READ:
        assert checks.check(Folder(path)).damage == []
        session = Session(Campaign(Folder(path)))
        READ[files] = session.campaign.name, session.campaign.bundle(), session.state
    return READ[files]


@pytest.mark.usefixtures("remembering")
@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize(
    "error",
    [pytest.param(OSError(errno.ENOSPC, "No space left"), marks=pytest.mark.slow), Killed()],
    ids=["full", "killed"],
)
def test_a_failure_at_every_write_sync_and_rename(library, monkeypatch, change, error):
    start, act = CHANGES[change]
    clean = library.create(start)
    before = on_disk(clean.path)
    act(Session(Campaign(clean)))
    after = on_disk(clean.path)
    assert before != after
    for at in itertools.count():
        session = Session(Campaign.to_change(library.create(start)))
        with monkeypatch.context() as patch:
            hit = sabotage(patch, at, error)
            try:
                act(session)
            except Killed:
                session.campaign.folder.unlock()
                left = Campaign(Folder(session.campaign.folder.path))
                assert (found := on_disk(left.folder.path)) in (before, after)
                left.put(left.head)  # the next change finishes what was left, and alters none of it
                assert on_disk(left.folder.path) == found and not left.unsaved
                continue
        if not hit:
            break
        path = session.campaign.folder.path
        assert on_disk(path) == (before if session.campaign.unsaved else after)
        session.campaign.flush()
        assert on_disk(path) == after
    assert at >= 3


@pytest.mark.parametrize(
    "error", [OSError(errno.EROFS, "Read-only"), Killed()], ids=["read-only", "killed"]
)
def test_a_new_campaign_appears_whole_or_not_at_all(library, monkeypatch, error):
    for at in itertools.count():
        with monkeypatch.context() as patch:
            hit = sabotage(patch, at, error)
            try:
                library.create(BETWEEN)
            except (Killed, Refusal):
                assert len(library.folders()) <= isinstance(error, Killed)
        for folder in library.folders():
            assert Campaign(folder).bundle() == BETWEEN
        shutil.rmtree(library.path, ignore_errors=True)
        if not hit:
            break


def test_unsaved_changes_can_be_saved_elsewhere(library, monkeypatch, tmp_path):
    session = Session(Campaign.to_change(library.create(NEARLY)))
    with monkeypatch.context() as patch:
        sabotage(patch, 0, OSError(errno.ENOSPC, "No space left"))
        session.decide(DECISIONS[-1])
    assert "No space left" in session.campaign.unsaved
    session.campaign.save_elsewhere(Library(tmp_path / "usb"))
    session.decide(PLAYED.games[3].chronicle.decisions[0])
    assert on_disk(Library(tmp_path / "usb").folders()[0].path)[2] == session.state


WRITER = """
import sys
from pathlib import Path
from chronicle_tui.campaigns.session import undo_redo
from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session
from chronicle_tui.storage.folder import Folder
session = Session(Campaign.to_change(Folder(Path(sys.argv[1]))))
assert not session.campaign.read_only
print(flush=True)
while True:
    undo_redo.redo(session) if session.journal.undone else undo_redo.undo(session)
"""


def test_killing_the_real_process_leaves_a_whole_save_and_no_lock(library, run):
    folder, rng = library.create(BETWEEN), random.Random(0)
    end = Session(Campaign(folder))
    either = (end.state, end.last.states[-2])
    for _ in range(int(os.environ.get("KILLS", 2))):
        with subprocess.Popen(
            [sys.executable, "-c", WRITER, folder.path], stdout=subprocess.PIPE
        ) as writer:
            assert writer.stdout.readline()
            assert "open in another Chronicle" in run("undo", folder.id, status=1).err
            time.sleep(rng.random() / 10)
            writer.kill()
        assert on_disk(folder.path)[2] in either


def test_a_second_instance_reads_and_never_writes(library):
    path = library.create(NEARLY).path
    first, second = (Session(Campaign.to_change(Folder(path))) for _ in range(2))
    assert second.state == first.state
    with pytest.raises(Refusal, match="open in another Chronicle"):
        second.decide(DECISIONS[-1])


def test_a_file_edited_while_it_is_open_is_not_overwritten(library):
    session = Session(Campaign.to_change(library.create(NEARLY)))
    journal = Path(session.campaign.folder.file("0002.journal.json"))
    journal.write_text("edited")
    undo_redo.undo(session)
    assert "changed by something else" in session.campaign.unsaved
    assert journal.read_text() == "edited"


def test_a_block_that_is_refused_changes_nothing_and_spares_the_one_around_it(library):
    campaign = Campaign(library.create(NEARLY))
    with campaign.change():
        campaign.rename("Other")
        with pytest.raises(Refusal), campaign.change():
            campaign.add(PLAYED.games[2:])
            campaign.put(Journal(2))
            campaign.rename("")
        assert Campaign(Folder(campaign.folder.path)).bundle() == NEARLY
    renamed = evolve(NEARLY, campaign=evolve(NEARLY.campaign, name="Other"))
    assert Campaign(Folder(campaign.folder.path)).bundle() == campaign.bundle() == renamed


def test_a_lone_put_renames_only_its_file_and_its_copy(library, monkeypatch):
    session = Session(Campaign(library.create(BETWEEN)))
    renamed, replace = [], os.replace
    monkeypatch.setattr(os, "replace", lambda *paths: renamed.append(replace(*paths)))
    session.decide(DECISIONS[0])
    assert len(renamed) == 2


@pytest.mark.usefixtures("remembering")
@pytest.mark.parametrize("change", ["finish", "take back", "rename a person"])
def test_a_reader_without_the_lock_sees_before_or_after(library, monkeypatch, change):
    start, act = CHANGES[change]
    for at in itertools.count():
        session, calls = Session(Campaign.to_change(library.create(start))), itertools.count()
        before = session.campaign.bundle()
        with monkeypatch.context() as patch:
            for owner, name in ((disk, "entries"), (Folder, "_bytes")):
                real = getattr(owner, name)

                def overtaken(*args, real=real, at=at, calls=calls, session=session):
                    if next(calls) == at:
                        act(session)
                    return real(*args)

                patch.setattr(owner, name, overtaken)
            read = Campaign(Folder(session.campaign.folder.path)).bundle()
        assert read in (before, session.campaign.bundle())
        if session.campaign.bundle() == before:
            break
    assert at > 5


def test_games_that_format_2_left_on_their_way_in_are_read_and_then_moved(library):
    folder = Folder(shutil.copytree(FIXTURES / "format-2/app", library.path / "old"))
    whole = Campaign(folder).bundle()
    (folder.path / "incoming").mkdir()
    for name in ("0003.json", "0004.json"):
        (folder.path / "games" / name).rename(folder.path / "incoming" / name)
    campaign = Campaign(folder)
    assert campaign.bundle() == whole
    campaign.rename("Other")
    assert not (folder.path / "incoming").exists()
    assert Campaign(folder).bundle().games == whole.games


@pytest.mark.parametrize("code", [errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP])
def test_a_drive_with_no_locks_is_changed_and_nothing_is_written_over(library, monkeypatch, code):
    def flock(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", flock)
    path = library.create(NEARLY).path
    first, second = (Session(Campaign.to_change(Folder(path))) for _ in range(2))
    first.decide(DECISIONS[-1])
    second.edit_story(2, WREN)
    assert on_disk(path)[2] == first.state and "changed by something" in second.campaign.unsaved
    assert library.trash.take(Folder(path)).exists()
