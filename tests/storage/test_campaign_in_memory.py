"""An open campaign: what it reads around gaps and damage, what it keeps, and a save that fails."""

import errno
import re
import shutil
from unittest.mock import Mock

import pytest
from attrs import evolve

from chronicle_tui.campaigns import campaign as campaigns
from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.starts import from_new_box
from chronicle_tui.core.decisions import Decision, Given
from chronicle_tui.core.game import Corrections, Game, Outcome, Story
from chronicle_tui.core.oath.terms import Board, Dealer, Oath
from chronicle_tui.core.play import Pause, Play
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.base import topics
from chronicle_tui.storage import codec, disk, repair
from chronicle_tui.storage.changes import Change, between
from chronicle_tui.storage.damage import Damage
from chronicle_tui.storage.folder import Folder, file_of
from chronicle_tui.storage.kept import Cause, Kept
from chronicle_tui.storage.library import Library
from chronicle_tui.storage.records import Bundle, Head, Journal, typed_in

WORLD = from_new_box("A", Dealer.TABLE).games[0].world
NEW_RULES = from_new_box("A", Dealer.TABLE, "foundations").games[0].world
HEAD = Head("A", "a")
RED, BLUE = (Decision(topics.WINNER, board) for board in (Board.RED, Board.BLUE))
VOW, FACEUP = Decision(topics.OATH, Oath.DEVOTION), Decision(topics.FACEUP, (1,))
WHITE = Decision(topics.CITIZENS, (Board.WHITE,))


def game(number, title="", world=WORLD):
    return Game(evolve(world, game=number), Outcome(story=Story(title=title)))


def titled(number, title):
    return Journal(number, story=Story(title=title))


@pytest.fixture
def made(library):
    def campaign(*games, journals=(), kept=()):
        games = tuple(game(each) if type(each) is int else each for each in games)
        return Campaign(library.create(Bundle(HEAD, games, tuple(journals), tuple(kept))))

    return campaign


def again(campaign):
    return Campaign(Folder(campaign.folder.path))


def torn(campaign, *names):
    for name in names:
        campaign.folder.file(name).write_text("")
    return again(campaign)


def test_a_game_that_is_not_on_record_is_refused_with_those_that_are(made):
    campaign = made(2, 3, 5)
    with pytest.raises(Refusal, match=r"no game 4\. Its games run from 2 to 5\."):
        campaign.game(4)
    assert campaign.game(None).number == 5
    with pytest.raises(Refusal, match="has not reached game 6"):
        campaign.edit_story(6, Story(title="Too soon"))
    assert campaign.last_entry(5, False) is None and campaign.last_entry(3, False).number == 2


def test_each_game_has_the_ruleset_of_the_nearest_and_chance_of_its_own(made):
    campaign = made(2, game(5, world=NEW_RULES))
    names = [campaign.ruleset(number).name for number in range(1, 7)]
    assert names == ["base"] * 3 + ["foundations"] * 3
    assert campaign.chance(2) == campaigns.Chance("a", 2)
    campaign.keep(5, [RED])
    campaign.keep(5, story=Story(title="Old"))
    campaign.put(titled(5, "New"))
    assert [each.ruleset for each in again(campaign).kept()] == ["foundations", "base"]
    assert again(campaign).journal(5).ruleset == "foundations"


def test_the_history_has_what_journals_remember_and_goes_round_damage(made):
    journals = [titled(number, f"Game {number}") for number in (1, 3, 4, 7)]
    campaign = made(3, 6, 7, journals=journals)

    def titles(numbers=None):
        entries, damaged = campaign.timeline(False, numbers)
        told = [ended.story.title for each in entries for _, ended in each.remembered]
        return list(filter(None, told)), [each.file.name for each in damaged]

    assert titles() == (["Game 1", "Game 3", "Game 4"], [])
    assert (titles([3]), titles([6, 7])) == ((["Game 1"], []), (["Game 3", "Game 4"], []))
    campaign = torn(campaign, "0007.json", "0003.journal.json")
    assert titles() == (["Game 1", "Game 4"], ["0007.json", "0003.journal.json"])
    assert titles([7]) == ([], ["0007.json"])


def test_a_fork_has_only_what_came_before_its_game(made):
    kept = [Kept(number, Cause.CHANGE, notes=("Old.",)) for number in (1, 2, 3)]
    campaign = made(1, 3, 4, journals=[titled(1, "One"), titled(4, "Four")], kept=kept)
    campaign = torn(campaign, file_of(kept[1]))
    assert campaign.fork(3, " B ") == Bundle(
        Head("B", "a"), (game(1), game(3)), (titled(1, "One"),), (kept[0],)
    )
    assert campaign.fork(1, "B").journals == ()
    with pytest.raises(Damage):
        campaign.bundle()
    for name, why in ((" ", "needs a name"), ("a" * 999, "A campaign's name")):
        with pytest.raises(Refusal, match=why):
            campaign.rename(name)


def test_a_damaged_campaign_can_be_browsed_and_not_changed(made):
    (folder := made(1).folder).file("campaign.json").write_text("")
    campaign = Campaign.to_browse(folder)
    assert (campaign.name, campaign.latest) == (folder.id, game(1))
    with pytest.raises(Refusal, match="damaged, so it can only be read"):
        campaign.rename("B")


def test_no_game_is_added_past_a_damaged_journal_or_the_limit(made, monkeypatch):
    with pytest.raises(Damage, match=r"0001\.journal"):
        torn(made(1), "0001.journal.json").add([game(2)])
    monkeypatch.setattr(campaigns, "MAX_GAMES", 3)
    (campaign := made(1)).add([game(2), game(3)])
    with pytest.raises(Refusal, match="3 games at most"):
        campaign.add([game(4)])
    assert again(campaign).numbers == [1, 2, 3]


# What is kept


def test_all_that_was_typed_in_a_journal_can_be_kept():
    def undone(number, decision, **fields):
        return Change(number, after=(Given(decision, **fields),))

    journal = Journal(
        5,
        (RED,),
        drafts=(BLUE,),
        notes=("Noted.",),
        story=Story(title="Dusk"),
        play=Play(pause=Pause(note="Soon.")),
        waiting=Corrections(WORLD, (BLUE,)),
        undone=(
            undone(5, WHITE, step=9, correction=True),
            undone(5, VOW, step=1),
            undone(4, FACEUP, step=9, correction=True),
            undone(4, BLUE, step=0),
        ),
    )
    assert typed_in(journal, Cause.SYNC) == [
        Kept(5, Cause.SYNC, Story(title="Dusk")),
        Kept(5, Cause.SYNC, pause_note="Soon."),
        Kept(5, Cause.SYNC, answers=(RED, VOW), drafts=(BLUE,), notes=("Noted.",)),
        *(Kept(5, Cause.SYNC, answers=(each,)) for each in (RED, FACEUP, BLUE)),
        Kept(6, Cause.SYNC, answers=(WHITE,)),
    ]
    kinds = [each.kind for each in typed_in(journal, Cause.SYNC)[:3]]
    assert kinds == ["story", "pause note", "answers"]
    corrected = evolve(game(5, "Dusk", NEW_RULES), corrections=Corrections(NEW_RULES, (WHITE,)))
    found = typed_in(corrected, Cause.UNDO)
    assert found == [
        Kept(4, Cause.UNDO, Story(title="Dusk")),
        Kept(5, Cause.UNDO, answers=(WHITE,)),
    ]
    assert {each.ruleset for each in found} == {"foundations"}


def test_the_record_holds_only_what_it_says_all_of(made):
    pause = Play(pause=Pause(note="Back soon."))
    journal = Journal(1, (RED, VOW), drafts=(FACEUP,), notes=("A.", "B."), play=pause)
    campaign = made(1, journals=[journal])
    held = [
        {"answers": (RED,), "drafts": (FACEUP, BLUE), "notes": ("B.",)},
        {"pause_note": "Back"},
    ]
    lost = [
        {"answers": (VOW,)},
        {"drafts": (WHITE,)},
        {"notes": ("A.", "C.")},
        {"pause_note": "soon."},
        {"story": Story(title="Dusk")},
    ]
    typed = [Kept(1, Cause.SYNC, **each) for each in (*held, *lost)]
    typed.append(Kept(2, Cause.SYNC, answers=(RED,)))
    assert all(typed) and campaign.lacks(typed) == typed[len(held) :]


def test_a_version_is_kept_once_in_order_and_with_the_outermost_cause(made):
    campaign = made(1)
    with campaign.change(Cause.RESTORE), campaign.change(Cause.UNDO):
        for answers in ([RED], [], [BLUE], [RED], [VOW]):
            campaign.keep(1, answers)
    campaign.keep(2, [RED])
    assert again(campaign).kept_for(1) == [
        Kept(1, Cause.RESTORE, answers=(each,)) for each in (RED, BLUE, VOW)
    ]
    assert again(campaign).kept()[-1] == Kept(2, Cause.CHANGE, answers=(RED,))


def test_a_story_is_kept_when_its_game_is_withdrawn_or_written_over_twice_at_once(made):
    campaign = made(1, game(2, "First"), game(3, "Withdrawn"))
    with campaign.change():
        for title in ("Second", "Third"):
            campaign.edit_story(1, Story(title=title))
    campaign.withdraw_latest()
    assert [each.story.title for each in again(campaign).kept()] == ["First", "Withdrawn"]
    assert again(campaign).numbers == [1, 2]


def test_a_change_and_its_undoing_touch_only_the_end_of_the_answers():
    red, blue, vow, faceup = map(Given, (RED, BLUE, VOW, FACEUP))
    change = between(1, (faceup, red, vow), (evolve(faceup, step=3), blue))
    assert change == Change(1, (red, vow), (blue,)) and not change.is_plain
    assert change.made((faceup, red, vow)) == change.made((faceup, red)) == (faceup, blue)
    assert change.undone((faceup, blue)) == (faceup, red, vow)
    assert evolve(change, whole=True).made((faceup, red, vow)) == (blue,)
    plain = between(1, (red,), (red, vow))
    assert Journal(1).having_done(plain).done == ()
    assert Journal(1).having_done(change).having_done(plain).done == (change, plain)


# A save that fails


def failing(monkeypatch, campaign, error):
    campaign.folder.lock()
    with monkeypatch.context() as patch:
        patch.setattr(disk, "write", Mock(side_effect=error))
        campaign.rename("B")
    return campaign


@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "No space"), OSError("No space")])
def test_after_a_failure_changes_wait_until_someone_asks(made, monkeypatch, error):
    campaign = failing(monkeypatch, made(1), error)
    assert campaign.unsaved == f"Can't save in {campaign.folder.path}: No space."
    campaign.edit_story(1, Story(title="Dusk"))
    assert not campaign.changed_outside and again(campaign).bundle() == Bundle(HEAD, (game(1),))
    campaign.flush()
    assert campaign.unsaved == "" and again(campaign).bundle() == campaign.bundle()


def test_saving_beside_leaves_theirs_as_a_copy_only_where_ours_takes_its_place(made):
    campaign = made(1)
    for theirs in (titled(1, "Theirs"), game(2)):
        campaign.folder.file(file_of(theirs)).write_text(codec.dumps(theirs))
    campaign.edit_story(1, Story(title="Ours"))
    with pytest.raises(Refusal, match=f"^{re.escape(campaign.unsaved)}$"):
        campaign.flush()
    assert "was changed by something else" in campaign.unsaved
    campaign.save_beside()
    assert [each.save for each in repair.conflicts(campaign.folder)] == ["0001.journal.json"]
    campaign.rename("B")
    assert campaign.unsaved == "" and again(campaign).name == "B"


def test_going_on_elsewhere_takes_all_that_can_be_read_and_moves_the_lock(made, tmp_path):
    kept = [Kept(1, Cause.CHANGE, notes=(note,)) for note in ("Torn.", "Whole.")]
    campaign = made(1, 3, 5, journals=[titled(1, "Torn"), titled(5, "Whole")], kept=kept)
    campaign = torn(campaign, "0003.json", "0001.journal.json", file_of(kept[0]))
    (old := campaign.folder).lock()
    campaign.journal(6)
    assert campaign.save_elsewhere(Library(tmp_path / "usb")) == [3]
    whole = Bundle(HEAD, (game(1), game(5)), (titled(5, "Whole"),), (kept[1],))
    assert campaign.bundle() == again(campaign).bundle() == whole
    assert again(campaign).journal_numbers() == [5]
    assert Campaign.to_change(Folder(campaign.folder.path)).read_only
    assert Campaign.to_change(Folder(old.path)).read_only == ""


def test_a_journal_is_withdrawn_only_once_it_is_empty_and_its_game_is_over(made):
    campaign = made(1, 2)
    campaign.put(Journal(1, notes=("Noted.",)))
    assert "0001.journal.json" in campaign.folder.names()
    campaign.put(Journal(1))
    assert "0001.journal.json" not in campaign.folder.names()


def test_an_open_campaign_outlasts_its_folder_and_is_whole_without_its_spent_journals(made):
    journals = titled(2, "In a gap"), titled(5, "Latest")
    campaign = made(1, 2, 4, 5, journals=journals)
    campaign.journal(4)
    shutil.rmtree(campaign.folder.path)
    assert campaign.bundle() == Bundle(HEAD, tuple(map(game, (1, 2, 4, 5))), journals)
    assert (campaign.story(2).title, campaign.outcome(5).winner) == ("In a gap", None)


def test_the_history_does_not_need_the_latest_games_journal(made):
    assert torn(made(1, 2), "0002.journal.json").timeline(False)[1] == []


def test_the_seats_are_the_next_games_word_or_the_last_answer_or_those_seated(made):
    first, second, third = (
        (Board.CHANCELLOR, each) for each in (Board.RED, Board.BLUE, Board.WHITE)
    )
    said = tuple(Decision(topics.PLAYERS, each) for each in (first, second))
    journals = Journal(2, (*said, RED), seated=third), Journal(4, seated=third)
    campaign = made(1, evolve(game(2), previous=Outcome(players=first)), 4, journals=journals)
    assert [campaign.seats(number) for number in (1, 2, 4)] == [first, second, third]


def test_a_block_that_fails_leaves_nothing_behind_to_be_saved_or_kept(made):
    campaign = made(1, game(2, "First"))
    before = campaign.bundle()
    with pytest.raises(Refusal), campaign.change():
        campaign.rename("B")
        campaign.keep(1, [RED])
        campaign.edit_story(2, Story(title="Dusk"))
        campaign.withdraw_latest()
        campaign.game(9)
    campaign.put(campaign.head)
    assert campaign.bundle() == again(campaign).bundle() == before
    with campaign.change(Cause.TYPING):  # a sitting keeps its own
        campaign.edit_story(1, Story(title="Second"))
    assert campaign.kept() == ()


@pytest.mark.parametrize("spoilers", [False, True])
def test_what_led_up_to_a_game_is_hidden_unless_spoilers_are_on(made, spoilers):
    dealt = from_new_box("A", Dealer.APP).games[0].world
    entry = made(*(game(number, world=dealt) for number in (1, 2, 3))).last_entry(3, spoilers)
    assert (entry.number, entry.after.number) == (2, 3)
    assert (entry.game.world.deck == dealt.deck) is spoilers


def test_every_story_that_one_change_writes_over_is_kept(made):
    campaign = made(1, game(2, "First"), journals=[titled(2, "Second")])
    with campaign.change():
        for number in (1, 2):
            campaign.edit_story(number, Story(title="New"))
    assert [each.story.title for each in campaign.kept()] == ["First", "Second"]
