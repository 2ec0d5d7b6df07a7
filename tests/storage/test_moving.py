"""Saves go to the user's data folder, and those in a checkout are moved there once."""

import errno
import itertools
import json
import shutil
from contextlib import suppress
from pathlib import Path

import pytest

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.starts import from_new_box
from chronicle_tui.core.oath.terms import Dealer
from chronicle_tui.storage import location
from chronicle_tui.storage.library import Library
from chronicle_tui.storage.moving import move_saves
from tests.storage.test_durability import Killed, sabotage
from tests.support.secrets import snapshot

OURS, BINNED = (from_new_box(name, Dealer.TABLE) for name in ("Ours", "Binned"))


@pytest.fixture
def new(monkeypatch, tmp_path):
    monkeypatch.delenv("CHRONICLE_SAVES")
    assert location.saves_folder().is_relative_to(tmp_path)
    return Library(location.saves_folder())


@pytest.fixture
def old(new, tmp_path):
    old = Library(location.former_saves_folder(None))
    assert old.path.is_relative_to(tmp_path)
    return filled(old)


def filled(library):
    library.create(OURS)
    library.trash.create(BINNED)
    library.prefer_light(True)
    return library


def held(library):
    return [Campaign(each).bundle() for each in (*library.folders(), *library.trash.folders())]


def test_from_a_checkout_a_new_campaign_goes_to_the_data_folder(new, run, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    assert location.checkout() and run("new", "A").err == ""
    assert Path(json.loads(run("list", "--json").out)[0]["path"]).parent == new.path


def test_they_are_moved_once_with_the_trash_and_the_theme(old, new, run):
    shutil.copytree(location.samples_folder() / "the-kitchen-table", old.path / "samples/one")
    samples, (before,) = snapshot(old.path / "samples"), old.summaries()
    first = run("list")
    assert f"now saved in {new.path}" in first.err and before.folder.id in first.out
    assert (held(new), held(old), new.prefers_light) == ([OURS, BINNED], [], True)
    assert new.summaries()[0].changed == before.changed
    assert snapshot(old.path / "samples") == samples
    run("--saves", old.path, "new", "Stays")
    assert run("list").err == "" and len(old.folders()) == 1


def test_a_chosen_folder_moves_nothing(old, run, monkeypatch, tmp_path):
    before = snapshot(old.path)
    monkeypatch.chdir(old.path.parent)
    assert "Ours" in run("--saves", "saves", "list").out
    monkeypatch.setenv("CHRONICLE_SAVES", str(tmp_path / "other"))
    assert run("list").err == "" and snapshot(old.path) == before


def test_an_id_that_is_taken_loses_neither(old, new):
    (folder,) = old.folders()
    new.create(BINNED).path.rename(new.path / folder.id)
    move_saves(old, new)
    assert held(new) == [BINNED, OURS, BINNED]


def test_a_campaign_that_is_open_waits_for_the_next_run(old, new, run):
    (folder,) = old.folders()
    folder.lock()
    assert f"Ours is still in {old.path}" in run("list").err
    assert (held(old), held(new)) == ([OURS], [BINNED])
    folder.unlock()
    assert "Ours" in run("list").out and held(old) == []


def test_a_link_to_a_synced_folder_stays_a_link(old, new, tmp_path):
    (folder,) = old.folders()
    folder.path.symlink_to(folder.path.rename(tmp_path / "synced"))
    move_saves(old, new)
    assert [each.path.resolve() for each in new.folders()] == [tmp_path / "synced"]
    assert (held(new), held(old)) == ([OURS, BINNED], [])


@pytest.mark.slow
@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "Full"), Killed()], ids=["full", "killed"])
def test_a_failure_at_every_write_loses_and_doubles_nothing(monkeypatch, tmp_path, error):
    for at in itertools.count():
        old, new = filled(Library(tmp_path / f"old{at}")), Library(tmp_path / f"new{at}")
        with monkeypatch.context() as patch, suppress(Killed):
            hit = sabotage(patch, at, error)
            move_saves(old, new)
        assert {*held(old), *held(new)} == {OURS, BINNED}
        move_saves(old, new)
        assert (held(new), held(old), new.prefers_light) == ([OURS, BINNED], [], True)
        if not hit:
            break
    assert at > 10


def test_nothing_is_renamed_from_one_drive_to_the_other(old, new, monkeypatch):
    replace = Path.replace

    def within_a_drive(source, target):
        if source.is_relative_to(old.path) != target.is_relative_to(old.path):
            raise OSError(errno.EXDEV, "Invalid cross-device link")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", within_a_drive)
    move_saves(old, new)
    assert (held(new), held(old)) == ([OURS, BINNED], [])
