"""What reaches the disk and in which order, and what the saves folder makes of what is there."""

import errno
import json
import os
import re
import shutil
import stat
import sys
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from attrs import evolve

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.starts import from_new_box
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.game import Game, Outcome, Player, Story
from chronicle_tui.core.oath.terms import Board, Dealer, Oath
from chronicle_tui.core.play import Pause, Play
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.base import topics
from chronicle_tui.storage import codec, disk, location, repair, syncing
from chronicle_tui.storage.damage import Conflict, Damage, NoGames, Placeholder
from chronicle_tui.storage.folder import Busy, ChangedOutside, Folder, file_of
from chronicle_tui.storage.kept import Cause, Kept
from chronicle_tui.storage.library import Library, summary
from chronicle_tui.storage.moving import move_saves
from chronicle_tui.storage.records import Head, Journal
from chronicle_tui.text import MAX_INPUT
from tests.support.secrets import snapshot

BOX = from_new_box("Zoë’s Box", Dealer.TABLE)
SECOND = Game(evolve(BOX.games[0].world, game=2), Outcome(Board.RED))
NOTED = Journal(1, notes=("A note.",))
posix = pytest.mark.skipif(sys.platform != "linux", reason="it watches Linux's own calls")


@pytest.fixture
def folder(library):
    return library.create(BOX)


def opened(folder):
    again = Folder(folder.path)
    again.snapshot()
    return again


# A power cut


@pytest.fixture
def calls(monkeypatch):
    """Each sync and rename, by the last part of its path."""
    made, replace = [], os.replace

    def name(path):
        return re.sub(r"zo.*-[0-9a-f]{4}", "box", Path(path).name)

    def synced(descriptor):
        made.append(f"sync {name(Path(f'/proc/self/fd/{descriptor}').readlink())}")

    def renamed(source, target):
        made.append(f"rename {name(target)}")
        replace(source, target)

    monkeypatch.setattr(os, "fsync", synced)
    monkeypatch.setattr(os, "replace", renamed)
    return made


@posix
def test_a_new_campaign_is_synced_before_it_appears(library, calls):
    library.create(BOX)
    assert calls == [
        *("sync campaign.json", "sync 0001.json", "sync games", "sync .box.tmp"),
        *("rename box", "sync saves"),
    ]


@posix
def test_one_file_is_synced_before_its_rename_and_its_folder_after(folder, calls):
    opened(folder).save(NOTED)
    assert calls == [
        *("sync .0001.journal.json.tmp", "rename 0001.journal.json", "sync games"),
        "rename 0001.journal.json.bak",
    ]


@posix
def test_several_files_are_synced_before_they_commit_and_in_place_before_that_is_cleared(
    folder, calls
):
    (folder := opened(folder)).save(NOTED)
    calls.clear()
    folder.commit({"0002.json": SECOND, "0001.journal.json": None})
    assert calls[:4] == ["sync 0002.json", "sync .incoming.tmp", "rename incoming", "sync box"]
    assert sorted(calls[4:-2]) == [
        *("rename 0002.json", "rename 0002.json.bak", "sync copies", "sync games")
    ]
    assert calls[-2:] == ["sync games", "sync box"]
    assert sorted(disk.entries(folder.path / "copies")) == [
        *("0001.json.bak", "0002.json.bak", "campaign.json.bak")
    ]


@posix
def test_a_moved_campaign_is_synced_before_the_original_goes(folder, library, tmp_path, calls):
    move_saves(library, Library(tmp_path / "new"))
    arrived = calls.index("rename box")
    assert {"sync 0001.json", "sync games", "sync .box.tmp"} < set(calls[:arrived])
    assert calls[arrived + 1 : arrived + 3] == ["sync new", "rename .box.tmp"]


@posix
@pytest.mark.parametrize(("mode", "after"), [(0o600, 0o600), (0o775, 0o775), (0o440, 0o640)])
@pytest.mark.parametrize("more", [{}, {"0001.journal.json": NOTED}])
def test_a_save_stays_as_private_as_it_was(folder, mode, after, more):
    (file := folder.file("campaign.json")).chmod(mode)
    opened(folder).commit({"campaign.json": Head("B", "b"), **more})
    assert stat.S_IMODE(file.stat().st_mode) == after


def test_a_write_that_fails_leaves_no_draft(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(OSError):
        disk.replace(tmp_path / "taken", b"new")
    assert disk.entries(tmp_path) == ["taken"]


def test_on_windows_a_file_that_is_held_for_a_moment_is_waited_for(monkeypatch):
    pauses = []
    monkeypatch.setattr(disk, "os", SimpleNamespace(name="nt"))
    monkeypatch.setattr(disk, "time", SimpleNamespace(sleep=pauses.append))
    held = Mock(**{"replace.side_effect": [PermissionError, None]})
    disk.rename(held, "there")
    assert [each.args for each in held.replace.mock_calls] == [("there",)] * 2
    with pytest.raises(PermissionError):
        disk.rename(Mock(**{"replace.side_effect": PermissionError}), "there")
    assert len(pauses) == 4 and 0.2 < sum(pauses) < 1


@posix
def test_on_macos_the_drives_cache_is_flushed_too(monkeypatch, tmp_path, calls):
    def flush(descriptor, command):
        calls.append((command, os.fstat(descriptor).st_size))

    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(F_FULLFSYNC=51, fcntl=flush))
    disk.write(tmp_path / "save", b"new")
    assert calls == [(51, 3)]
    sys.modules["fcntl"].fcntl = Mock(side_effect=OSError)  # as on a network drive
    disk.write(tmp_path / "save", b"new")
    assert calls[1:] == ["sync save"]


def test_a_change_that_committed_and_was_not_moved_yet_is_read_and_then_moved(folder):
    (folder := opened(folder)).save(NOTED)
    for name in ("incoming", ".incoming.tmp"):
        (folder.path / name).mkdir()
    (folder.path / "incoming/0002.json").write_text(codec.dumps(SECOND))
    (folder.path / "incoming/0001.journal.json.gone").touch()
    names = {"campaign.json", "0001.json", "0002.json"}
    assert set(folder.snapshot()) == names and folder.file("0002.json").parent.name == "incoming"
    assert (folder.game(2), folder.journal(1)) == (SECOND, Journal(1))
    folder.commit({"campaign.json": Head("B", "b"), "0002.json": SECOND})
    assert folder.names() == names and not list(folder.path.glob("*incoming*"))


# Damage


def faults(folder):
    return [(type(each), each.file, each.fault) for each in repair.faults(Folder(folder.path))]


def test_a_file_under_another_games_name_is_damage(folder):
    game, journal = folder.file("0003.json"), folder.file("0003.journal.json")
    game.write_text(codec.dumps(SECOND))
    journal.write_text(codec.dumps(NOTED))
    assert faults(folder) == [
        (Damage, journal, "game must be 3, as in the file's name"),
        (Damage, game, "world.game must be 3, as in the file's name"),
    ]


def test_a_file_that_is_gone_is_missing_unless_something_stands_for_it(folder):
    (file := folder.file("0001.json")).unlink()
    assert faults(folder) == [(Damage, file, "it is missing")]
    file.with_name(".0001.json.icloud").touch()
    left = "a sync service has left the placeholder .0001.json.icloud"
    assert faults(folder) == [(Placeholder, file, left)]
    file.mkdir()
    why = os.strerror(errno.EACCES if sys.platform == "win32" else errno.EISDIR)
    assert faults(folder) == [(Damage, file, why)]
    for each in ("games", "copies"):
        shutil.rmtree(folder.path / each)
    assert faults(folder) == [(NoGames, folder.path / "games", "it has no games")]


def test_a_campaign_is_listed_while_anything_is_left_of_its_name(folder, library):
    folder.file("campaign.json").unlink()
    assert library.folders()
    folder.copy("campaign.json").unlink()
    assert not library.folders()
    (folder.path / ".campaign.json.icloud").touch()
    (listed,) = library.summaries()
    assert listed.name == folder.id and "is not downloaded" in listed.damage
    assert listed.folder.path == folder.path


def set_aside(folder):
    return {file.name[26:]: file.read_bytes() for file in (folder.path / "damaged").iterdir()}


@pytest.mark.parametrize("torn", [1, 2], ids=["no copy", "a torn copy"])
def test_a_damaged_file_with_no_good_copy_is_set_aside_whole(folder, torn):
    for file in (folder.file("0001.journal.json"), folder.copy("0001.journal.json"))[:torn]:
        file.write_bytes(b"torn")
    (damage,) = repair.faults(folder := Folder(folder.path))
    assert not repair.restore(folder, damage)
    assert (faults(folder), set_aside(folder)) == ([], {"0001.journal.json.bak": b"torn"})


def test_a_folder_of_games_that_is_gone_comes_back_from_the_copies(folder):
    shutil.rmtree(folder.path / "games")
    (damage,) = repair.faults(folder)
    assert repair.restore(folder, damage) and folder.game(1) == BOX.games[0]


def test_a_copy_that_equals_a_file_which_does_not_replay_is_no_good_copy(folder):
    (folder := opened(folder)).save(NOTED)
    damage = Damage(folder.file("0001.journal.json"), "it can't be made again")
    assert repair.good_copy(folder, damage) is None


@pytest.mark.parametrize(
    ("name", "save"),
    [
        ("0005 2.json", "0005.json"),
        ("0005.journal-LAPTOP.json", "0005.journal.json"),
        ("campaign.json.conflict1", "campaign.json"),
        ("0005.journal.json", None),
        ("Campaign.JSON", None),
        ("000512.json", None),
    ],
)
def test_a_conflicted_copy_is_known_by_its_name(name, save):
    assert syncing.conflicts_with(name) == save


def test_a_conflicted_copy_counts_only_beside_its_save(folder):
    for name in ("0001 2.json", "campaign 2.json", "games/0001 2.json", "games/campaign 2.json"):
        (folder.path / name).touch()
    assert [(each.file, each.fault) for each in repair.conflicts(folder)] == [
        (folder.path / "campaign 2.json", "it may differ from campaign.json"),
        (folder.path / "games/0001 2.json", "it may differ from 0001.json"),
    ]
    assert Conflict(folder.path, "it", merged=True).fault == "it holds nothing that it lacks"


# Changes from outside


def test_a_journal_and_the_next_game_never_pass_each_other(library):
    for ours, theirs in ((NOTED, SECOND), (SECOND, NOTED)):
        folder = opened(library.create(BOX))
        (file := folder.file(file_of(theirs))).write_text(codec.dumps(theirs))
        with pytest.raises(ChangedOutside, match=re.escape(str(file))):
            folder.save(ours)
        folder.give_way(file.name, copy=False)
        folder.save(ours)
        assert list(repair.conflicts(folder)) == []


def test_what_we_wrote_or_read_is_no_change_from_outside(folder):
    folder.head()
    folder.commit({"0002.json": SECOND, "0001.journal.json": NOTED, "0003.json": None})
    assert folder.changed_outside() == []
    (file := folder.file("0002.json")).write_bytes(b"theirs")
    assert folder.changed_outside() == [file]
    folder.give_way(file.name, copy=True)
    (conflict,) = repair.conflicts(folder)
    assert (conflict.save, conflict.file.read_bytes()) == (file.name, b"theirs")
    assert re.fullmatch(r"0002 \(conflicted copy [0-9a-f]{8}\)\.json", conflict.file.name)


def test_the_lock_is_free_again_after_a_campaign_that_cannot_be_opened(folder):
    folder.file("campaign.json").write_bytes(b"")
    with pytest.raises(Damage):
        Campaign.to_change(folder)
    (other := Folder(folder.path)).lock()
    with pytest.raises(Busy):
        folder.lock()
    other.unlock()
    assert (folder.path / ".lock").exists()


def test_a_kept_file_is_named_by_its_game_and_by_what_it_holds():
    kept = Kept(7, Cause.SYNC, notes=("A.",))
    assert re.fullmatch(r"kept-0007-[0-9a-f]{16}\.json", file_of(kept))
    assert file_of(kept) != file_of(evolve(kept, notes=("B.",)))
    assert kept.when.endswith("+00:00") and re.search(r":\d\d\.\d{6}\+", kept.when)


# The saves folder


def test_a_campaign_is_found_by_its_id_its_name_or_any_path_in_it(folder, library):
    other = library.create(evolve(BOX, campaign=Head("Other", "b")))
    shouted = Folder(other.path.rename(library.path / "SHOUTED"))
    wanted = [f" {folder.id.upper()} ", "ZOE\u0308'S  box", folder.path, folder.file("0001.json")]
    assert {library.find(str(each)).path for each in wanted} == {folder.path}
    assert library.find("SHOUTED").path == library.find("~/saves/SHOUTED").path == shouted.path
    for nothing in ("", "Third", str(folder.path / "absent")):
        with pytest.raises(Refusal, match=f'no campaign "{re.escape(nothing[:9])}'):
            library.find(nothing)
    twin = library.create(BOX)
    with pytest.raises(Refusal, match=r"^2 campaigns") as refusal:
        library.find(BOX.campaign.name)
    assert ", ".join(sorted((folder.id, twin.id))) in str(refusal.value)


def test_the_trash_takes_two_campaigns_of_one_id_and_none_that_is_open(folder, library):
    trash = Library(library.path / "deep" / "down").trash
    shutil.copytree(folder.path, library.path / "spare")
    assert trash.take(folder).path == library.path / "deep/down/.trash" / folder.id
    (library.path / "spare").rename(folder.path)
    (holder := Folder(folder.path)).lock()
    with pytest.raises(Busy):
        trash.take(folder)
    holder.unlock()
    second = trash.take(folder)
    assert re.fullmatch(f"{folder.id}-[0-9a-f]{{4}}", second.id)
    trash.destroy(second)
    assert disk.entries(trash.path) == [folder.id]


def test_the_theme_is_remembered_from_before_the_first_campaign(tmp_path):
    library = Library(tmp_path / "deep" / "down")
    for light in (True, False, False, True):
        library.prefer_light(light)
        assert library.prefers_light is light


def test_a_saves_folder_that_is_a_file_is_said_to_be_one(library):
    library.path.touch()
    with pytest.raises(Refusal, match="is a file"):
        library.folders()
    with pytest.raises(Refusal, match=re.escape(f"Can't save in {library.path}")):
        library.create(BOX)


PAUSED = Play(3, pause=Pause(note="Back soon."))
SEATED = Story(names=(Player(Board.RED, "Wren"),))


@pytest.mark.parametrize("shouted", [False, True])
@pytest.mark.parametrize("begun", [False, True])
def test_a_line_of_the_list_has_the_latest_game(library, begun, shouted):
    decisions = (Decision(topics.WINNER, Board.RED),) * begun
    journal = Journal(2, decisions, story=SEATED, play=PAUSED)
    folder = library.create(evolve(BOX, games=(*BOX.games, SECOND), journals=(journal,)))
    if shouted:  # which only the thorough reading forgives
        file = folder.file("0002.json")
        file.write_text(file.read_text().replace('"dealer"', '"DEALER"'))
    line = summary(folder)
    assert (line.folder, line.name, line.game, line.damage) == (folder, "Zoë’s Box", 2, "")
    assert (line.dealer, line.oath, line.last) == (Dealer.TABLE, Oath.SUPREMACY, SECOND.previous)
    assert (line.unfinished, line.paused, line.seated) == (begun, None if begun else PAUSED, SEATED)


def test_the_list_reads_only_what_it_shows(library):
    won = Outcome(Board.RED, vision="Vision of Faith")
    second = Game(evolve(SECOND.world, deck=("Whistle",)), won)
    for play in (PAUSED, Play()):
        journal = Journal(2, story=SEATED, play=play, notes=("\x07",))
        folder = library.create(evolve(BOX, games=(second,), journals=(journal,)))
        if not play.pause:  # as format 2 had it
            data = json.loads((file := folder.file("0002.journal.json")).read_bytes())
            file.write_text(json.dumps({key: data[key] for key in data if key != "play"}))
        line = summary(folder)
        assert (line.damage, line.last, line.seated) == ("", won, SEATED)
        assert line.paused == (play if play.pause else None) and len(faults(folder)) == 2
    folder = library.create(evolve(BOX, games=(Game(SECOND.world, Outcome(vision="Tea")),)))
    assert "previous.vision is not the name of a card" in summary(folder).damage


def test_the_list_has_the_last_played_first_and_names_a_damaged_journal(library):
    folders = [library.create(BOX) for _ in range(3)]
    for when, each in zip((20, 30, 10), folders, strict=True):
        os.utime(each.path / "games", (when, when))
    lines = library.summaries()
    assert [each.folder.id for each in lines] == [folders[n].id for n in (1, 0, 2)]
    assert (lines[0].unfinished, lines[0].paused, lines[0].seated) == (False, None, Story())
    torn = codec.dumps(Journal(1)).replace('"decisions": []', '"decisions": 1')
    folders[0].file("0001.journal.json").write_text(torn)
    line = summary(folders[0])
    assert line.name == "Zoë’s Box" and "decisions must be a list" in line.damage


def test_where_the_saves_and_the_samples_are(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    assert location.saves_folder() == tmp_path / "saves"
    assert location.saves_folder("mine") == location.saves_folder("~/mine") == tmp_path / "mine"
    monkeypatch.delenv("CHRONICLE_SAVES")
    assert location.saves_folder().parts[-2:] == ("chronicle", "saves")
    monkeypatch.setattr(location, "PACKAGE", tmp_path / "package")
    (tmp_path / "pyproject.toml").touch()
    assert location.samples_folder() == tmp_path / "package" / "samples"
    (tmp_path / "saves").mkdir()
    assert location.samples_folder() == tmp_path / "saves" / "samples"


def test_moving_says_what_went_where_and_what_waits(library, tmp_path):
    new = Library(tmp_path / "deep" / "new")
    library.trash.take(library.create(BOX))
    library.create(evolve(BOX, campaign=Head("Moved", "b")))
    (held := library.create(evolve(BOX, campaign=Head("Open", "c")))).lock()
    assert move_saves(library, library) == []
    assert move_saves(library, new) == [
        f"Campaigns are now saved in {new.path}. Moved there from {library.path}: "
        "Moved, Zoë’s Box (in the trash).",
        f"Open is still in {library.path}, and will be moved next time: "
        "This campaign is open in another Chronicle. Close it there first.",
    ]
    held.unlock()
    for taken in (held.id, f"{held.id}-2"):
        (new.path / taken).mkdir()
    assert len(move_saves(library, new)) == 1
    assert new.find("Open").id == f"{held.id}-3"
    assert sorted(disk.entries(library.path)) == [".moved", ".trash"]


def test_a_draft_of_a_campaign_is_not_listed(folder, library):
    folder.path.rename(library.path / f".{folder.id}.tmp")
    assert library.folders() == []


def test_a_journal_that_lacks_a_key_or_is_too_large_is_named_in_the_list(folder, monkeypatch):
    data = json.loads(codec.dumps(NOTED))
    for key in ("decisions", "story"):
        lacking = {each: data[each] for each in data if each != key}
        folder.file("0001.journal.json").write_text(json.dumps(lacking))
        assert summary(folder).damage.endswith(f"is damaged: {key} is missing.")
    os.truncate(folder.file("0001.journal.json"), MAX_INPUT + 1)
    assert "is damaged: it is " in summary(folder).damage


def test_a_lost_head_is_made_anew_with_a_secret_of_its_own(folder):
    folder.file("campaign.json").write_bytes(b"torn")
    folder.copy("campaign.json").unlink()
    (folder.path / "damaged").mkdir()
    (damage,) = repair.faults(folder)
    assert not repair.restore(folder, damage)
    head = folder.head()
    assert head.name == folder.id and re.fullmatch("[0-9a-f]{32}", head.secret)
    assert set_aside(folder) == {"campaign.json.bak": b"torn"}
    assert folder.copy("campaign.json").read_bytes() == folder.file("campaign.json").read_bytes()
    assert Campaign.to_change(Folder(folder.path)).read_only


def test_the_theme_moves_even_alone_and_a_move_that_was_cut_short_is_finished(library, tmp_path):
    new = Library(tmp_path / "new")
    library.path.mkdir()
    assert move_saves(library, new) == [] == disk.entries(library.path)
    library.prefer_light(True)
    assert move_saves(library, new) == [] and new.prefers_light and not library.prefers_light
    (library.path / ".moving").touch()
    assert move_saves(library, new) == [] and disk.entries(library.path) == [".moved"]
    library.create(BOX)
    assert move_saves(library, new) == [] == new.folders()


def test_a_moved_campaign_is_the_same_to_the_last_file_and_its_time(folder, library, tmp_path):
    os.utime(folder.path / "games", (20, 20))
    before = {file.relative_to(folder.path): data for file, data in snapshot(folder.path).items()}
    new = Library(tmp_path / "new")
    (new.path / f".{folder.id}.tmp").mkdir(parents=True)  # as after a kill
    move_saves(library, new)
    path = new.path / folder.id
    assert {file.relative_to(path): data for file, data in snapshot(path).items()} == before
    assert new.summaries()[0].changed == 20 and disk.entries(new.path) == [folder.id]


def test_what_older_releases_withdrew_is_kept_as_of_that_time(folder):
    (undone := folder.path / "undone").mkdir()
    for name in ("notes.txt", "20250102-030405-000000001-0001.journal.json.bak"):
        (undone / name).write_text(codec.dumps(Journal(1, notes=("Old.",), story=SEATED)))
    answers, story = Campaign(folder).kept()
    assert (answers.notes, story) == (("Old.",), Kept(1, Cause.CHANGE, SEATED))
    assert story.when == datetime(2025, 1, 2, 3, 4, 5).astimezone(UTC).isoformat()
    opened(folder).save(Journal(1, story=SEATED))
    assert Campaign(folder).kept() == (answers,)
