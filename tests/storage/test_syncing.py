"""Two laptops change one campaign, and a sync service then brings their folders together."""

import shutil

import pytest
from attrs import evolve

from chronicle_tui.campaigns.starts import from_new_box
from chronicle_tui.campaigns.stories import versions
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.game import Story
from chronicle_tui.core.oath.terms import Board, Dealer, Oath
from chronicle_tui.rulesets.base import topics
from chronicle_tui.storage.folder import Folder
from tests.support.laptop import answer, finish, on_disk, opened
from tests.support.secrets import snapshot

READERS = (["show"], ["setup"], ["people"], ["checklist", "--spoilers"], ["export"])


class Laptops:
    def __init__(self, library, elsewhere, before=lambda _: None):
        self.here = opened(library.create(from_new_box("A", Dealer.TABLE)))
        before(self.here)
        self.path = self.here.campaign.folder.path
        self.there = opened(Folder(shutil.copytree(self.path, elsewhere)))
        self.base = self.files(self.path)

    def files(self, path):
        return {file.relative_to(path): data for file, data in snapshot(path).items()}

    def sync(self):
        """As Dropbox does: a change beats a deletion, and two changes make a conflicted copy."""
        self.here.campaign.folder.unlock()
        ours, theirs = self.files(self.path), self.files(self.there.campaign.folder.path)
        for name in {*self.base, *theirs}:
            old, here, there = (each.get(name) for each in (self.base, ours, theirs))
            file = self.path / name
            if there in (old, here):
                continue
            if there is not None:
                both = here not in (old, None)
                (file.with_stem(f"{file.stem} (conflicted copy)") if both else file).write_bytes(
                    there
                )
            elif here == old:
                file.unlink()
        return on_disk(self.here)


@pytest.fixture
def two(library, tmp_path):
    return Laptops(library, tmp_path / "there")


def earlier(session):
    return [each.answers or each.story for each in versions.earlier(session.campaign)]


def test_a_story_written_while_the_other_laptop_finished_its_game(two, run):
    two.here.edit_story(1, Story(note="Ana wrote this.", title="Dusk"))
    finish(two.there)
    two.sync()
    before = snapshot(two.path)
    for command in READERS:
        assert "story for game 1 went into the record" in run(*command, "A").err
    assert "story for game 1" in run("list").err
    for form in ("json", "markdown", "html"):
        assert "Ana wrote this." in run("export", "A", "--format", form).out
    report = run("check", status=1)
    assert "story for game 1" in report.err and "sound" not in report.out
    assert snapshot(two.path) == before
    run("undo", "A")
    run("redo", "A")
    assert on_disk(two.here).story(1).note == "Ana wrote this."
    assert run("check").out == "A: sound.\n"


@pytest.mark.parametrize("finished", [False, True])
def test_two_stories_become_one_and_the_other_title_is_kept(library, tmp_path, run, finished):
    two = Laptops(library, tmp_path / "there", finish if finished else answer)
    for session, word in ((two.here, "Dusk"), (two.there, "Dawn")):
        session.edit_story(1, evolve(session.story(1), note=f"{word} came.", title=word))
    two.sync()
    assert "story for game 1 could not all be merged" in run("show", "A").err
    assert "sound" in run("check", "--restore").out
    saved = on_disk(two.here)
    assert (saved.story(1).title, saved.story(1).note) == ("Dusk", "Dusk came.\n\nDawn came.")
    assert earlier(saved) == [two.there.story(1)]
    assert run("show", "A").err == ""


@pytest.mark.parametrize("writer", ["here", "there"])
def test_a_story_that_only_one_laptop_rewrote_is_not_doubled(library, tmp_path, writer):
    two = Laptops(library, tmp_path / "there", lambda s: s.edit_story(1, Story(note="Old.")))
    getattr(two, writer).edit_story(1, Story(note="New."))
    answer(other := two.there if writer == "here" else two.here)
    merged = two.sync()
    assert (merged.story(1).note, merged.state) == ("New.", other.state)


def test_answers_that_part_ways_are_kept(two):
    for session, board in ((two.here, Board.RED), (two.there, Board.BLUE)):
        session.decide(Decision(topics.WINNER, board))
    merged = two.sync()
    assert (merged.state, earlier(merged)) == (two.here.state, [two.there.state.decisions])


def test_a_correction_and_a_story_in_one_game_are_both_taken(library, tmp_path):
    two = Laptops(library, tmp_path / "there", finish)
    two.here.edit_story(1, evolve(two.here.story(1), note="Ours."))
    two.there.decide(Decision(topics.CITIZENS, (Board.WHITE,)))
    merged = two.sync()
    assert (merged.story(1).note, merged.game.world) == ("Ours.", two.there.game.world)


def test_another_world_is_told_of_until_it_is_set_aside_and_its_words_are_merged_once(two, run):
    two.there.edit_story(1, Story(note="Theirs."))
    for session, oath in ((two.here, Oath.DEVOTION), (two.there, Oath.PROTECTION)):
        while session.step < 1:
            answer(session)
        session.decide(Decision(topics.OATH, oath))
        finish(session)
    merged = two.sync()
    assert merged.story(1).note == "Theirs."
    assert earlier(merged) == [two.there.game.chronicle.decisions]
    merged.edit_story(1, Story(note="Put another way."))
    merged.campaign.folder.unlock()
    assert "another world for game 2" in run("show", "A").err
    run("check", "--restore")
    saved = on_disk(merged)
    assert (saved.game.world, saved.story(1).note) == (two.here.game.world, "Put another way.")
    assert run("show", "A").err == ""


def test_a_copy_that_holds_nothing_else_is_set_aside_without_a_word(two, run):
    shutil.copy(two.path / "games/0001.json", copy := two.path / "games/0001 2.json")
    assert run("show", "A").err == ""
    answer(on_disk(two.here))
    assert not copy.exists()


def test_the_two_laptops_keep_versions_without_a_conflict(library, tmp_path):
    two = Laptops(library, tmp_path / "there", lambda s: s.edit_story(1, Story(title="Old")))
    for session in (two.here, two.there):
        session.edit_story(1, Story(title="New"))
    assert earlier(two.sync()) == [Story(title="Old")]
    assert list(two.path.rglob("*conflicted*")) == []


@pytest.mark.parametrize("finisher", ["here", "there"])
def test_what_arrives_while_the_campaign_is_open_can_be_merged(two, finisher):
    ours, theirs = (finish, lambda s: s.edit_story(1, Story(note="Written.")))[
        :: 1 if finisher == "here" else -1
    ]
    theirs(two.there)
    two.sync()
    ours(two.here)
    assert two.here.campaign.changed_outside
    two.here.campaign.save_beside()
    saved = on_disk(two.here)
    assert (saved.number, saved.story(1).note) == (2, "Written.")
