"""Bad bytes, sync services and folders that go away."""

import shutil

import pytest
from attrs import evolve

from chronicle_tui.campaigns import checks
from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session, undo_redo
from chronicle_tui.core.game import Story
from chronicle_tui.storage import codec
from chronicle_tui.storage.library import Library
from chronicle_tui.storage.records import Journal
from tests.support.campaigns import bundle
from tests.support.laptop import answer, finish, on_disk, opened
from tests.support.secrets import snapshot

FOUR = bundle(0, 3, name="Ours")
THREE = evolve(FOUR, games=FOUR.games[:3], journals=(Journal(3, story=Story(note="Zoë’s")),))
SAVES = ["campaign.json", "games/0003.json", "games/0003.journal.json"]


@pytest.fixture
def folder(library):
    return library.create(THREE)


@pytest.mark.parametrize(
    "harm",
    [lambda data: data.replace(b"Zo", b"Z\xff"), lambda data: data.decode().encode("cp1252")],
    ids=["one bad byte", "not Unicode"],
)
def test_a_save_that_is_not_unicode_is_damaged(folder, run, harm):
    file = folder.file("0003.journal.json")
    file.write_bytes(harm(file.read_bytes()))
    assert "is damaged: line 15 has a byte that is not UTF-8" in run("check", status=1).err
    run("check", "--restore")
    assert opened(folder).story(3).note == "Zoë’s"


@pytest.mark.parametrize(
    ("name", "save"),
    [
        ("games/0003 (Wren's conflicted copy 2026-03-14).json", "0003.json"),
        ("games/0003.sync-conflict-20260314-201500-ABCDEFG.json", "0003.json"),
        ("games/0003 2.json", "0003.json"),
        ("games/0003-LAPTOP.json", "0003.json"),
        ("games/0003.json.conflict1", "0003.json"),
        ("games/0003.journal (1).json", "0003.journal.json"),
        ("games/0003 2.journal.json", "0003.journal.json"),
        ("campaign (conflicted copy).json", "campaign.json"),
    ],
)
def test_an_unreadable_conflicted_copy_is_reported_and_set_aside_on_request(
    folder, run, name, save
):
    (folder.path / name).write_bytes(b"theirs")
    report = run("check", status=1)
    assert "conflicted copy" in report.err and f"rename it {save}" in report.err
    assert "sound" not in report.out
    assert opened(folder).campaign.bundle() == THREE
    assert "sound" in run("check", "--restore").out
    assert [file.read_bytes() for file in (folder.path / "damaged").iterdir()] == [b"theirs"]


def test_what_editors_and_file_managers_leave_is_no_damage(folder, run):
    for name in (".DS_Store", "._0003.json", ".0003.json.tmp", "0003.json~", "notes.json"):
        (folder.path / "games" / name).touch()
    assert run("check").out == "Ours: sound.\n"


@pytest.mark.parametrize("save", SAVES)
@pytest.mark.parametrize("spelling", [".{}.icloud", "{}.nextcloud"])
def test_a_placeholder_is_waited_for(folder, run, save, spelling):
    for file in (folder.path / save, folder.copy(save.removeprefix("games/"))):
        file.rename(file.with_name(spelling.format(file.name)))
    before = snapshot(folder.path)
    for command in (["check"], ["check", "--restore"], ["undo", folder.id]):
        refused = run(*command, status=1)
        assert "is not downloaded" in refused.err and "sound" not in refused.out
    assert snapshot(folder.path) == before


def test_restore_goes_past_campaigns_that_it_cannot_touch(library, run):
    newer, busy, hurt = (
        library.create(evolve(THREE, campaign=evolve(THREE.campaign, name=name))) for name in "ABC"
    )
    for each in (newer, busy, hurt):
        each.file("0001.json").write_bytes(b"torn")
    newer.file("0003.json").write_text(f'{{"format": {codec.FORMAT + 1}}}')
    busy.lock()
    before = snapshot(newer.path)
    report = run("check", "--restore", status=1)
    assert "A: needs a newer Chronicle" in report.out and "C: sound" in report.out
    assert "open in another Chronicle" in report.err
    assert snapshot(newer.path) == before


def test_a_lost_campaign_file_gets_a_new_secret_and_says_so(folder, run):
    folder.copy("campaign.json").unlink()
    folder.file("campaign.json").write_bytes(b"")
    assert "new secret" in run("check", status=1).err
    assert "new secret" in run("check", "--restore").out


def sync(folder, name, value):
    folder.file(name).write_text(codec.dumps(value), encoding="utf-8")


OUTSIDE = {
    "an answer": ("0003.journal.json", Journal(3, story=Story(note="Theirs")), answer),
    "an answer to a game that is over": ("0004.json", FOUR.games[3], answer),
    "an undo": (
        "0003.json",
        evolve(FOUR.games[2], suit_digits="543210"),
        undo_redo.take_back_chronicle,
    ),
    "the next game": (
        "0003.journal.json",
        Journal(3, story=Story(note="Theirs")),
        lambda session: session.campaign.add(FOUR.games[3:]),
    ),
}


@pytest.mark.parametrize("case", OUTSIDE)
def test_what_a_sync_brought_is_not_written_over_even_after_check(folder, case):
    name, value, act = OUTSIDE[case]
    session = Session(Campaign.to_change(folder))
    sync(folder, name, value)
    checks.check(folder)
    act(session)
    assert f"{name} was changed by something else" in session.campaign.unsaved
    assert codec.loads(folder.file(name).read_bytes(), type(value)) == value


def test_a_campaign_whose_folder_has_gone_is_saved_elsewhere_whole(library, tmp_path):
    ahead = Journal(5, story=Story(note="Of a game that was undone."))
    session = Session(Campaign.to_change(library.create(evolve(FOUR, journals=(ahead,)))))
    shutil.rmtree(library.path)
    finish(session)
    assert session.campaign.unsaved
    assert session.campaign.save_elsewhere(Library(tmp_path / "usb")) == []
    answer(session)
    saved = on_disk(session)
    assert (saved.state, saved.journal.story) == (session.state, ahead.story)
    assert saved.campaign.bundle().games[:4] == FOUR.games


def test_a_damaged_old_game_does_not_stop_saving_elsewhere(folder, tmp_path):
    folder.file("0001.json").write_bytes(b"torn")
    campaign = Campaign.to_change(folder)
    assert campaign.save_elsewhere(Library(tmp_path / "usb")) == [1]
    assert campaign.folder.numbers() == [2, 3]
