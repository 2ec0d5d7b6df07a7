"""What a session gives its screens: the sheet's lines, the open question, and the page of moves."""

import pytest
from attrs import evolve

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session, owed_moves, undo_redo
from chronicle_tui.campaigns.session.commits import SECOND_LOOK
from chronicle_tui.campaigns.session.sheet import Line, Part, Sheet
from chronicle_tui.campaigns.starts import from_new_box, from_unrecorded_box
from chronicle_tui.core import chronicle
from chronicle_tui.core.decisions import Decision, Given
from chronicle_tui.core.editing import NOT_GIVEN
from chronicle_tui.core.events import OathVowed
from chronicle_tui.core.game import Corrections, Game, Outcome, Player, Seed, Story
from chronicle_tui.core.oath.terms import Board, Dealer, Oath, Suit, Way
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import Draw
from chronicle_tui.rulesets.base.checklists.table import Job
from chronicle_tui.rulesets.base.order import FINISHED
from chronicle_tui.rulesets.base.saves.old_answers import UNASKED
from chronicle_tui.storage.changes import Change
from chronicle_tui.storage.damage import Damage
from chronicle_tui.storage.folder import Folder
from chronicle_tui.storage.records import Journal, Move, Older, OtherSecret
from tests.support.campaigns import bundle
from tests.support.first_game import (
    at,
    changed,
    edited,
    go_on_to,
    left_to_do,
    lines,
    make_moves,
    owed,
    ruling,
)
from tests.support.laptop import finish, on_disk, opened, restarted, undo_to
from tests.support.secrets import snapshot
from tests.support.worlds import IMPERIAL

BOX = from_new_box("A", Dealer.TABLE)
WON = Decision(topics.WINNER, Board.CHANCELLOR), Decision(topics.WAYS, (Way.STABLE_REGIME,))
WOLVES = Decision(topics.SITE, ("Longbows", "Wolves"), slot=1)
ADA = Story(names=(Player(Board.CHANCELLOR, "Ada"), Player(Board.RED, "Wren")))
RESULT = IMPERIAL + 'suit = "Order"\n'
SEATS = Board.CHANCELLOR, Board.RED


@pytest.fixture
def new(library):
    return opened(library.create(BOX))


@pytest.fixture(scope="module")
def played():
    """A first game's campaign as it stands at each step, made once."""
    return {}


@pytest.fixture
def reached(library, played):
    def session(step, **changes):
        if step not in played:
            played[step] = at(library, step, bundle=BOX).campaign.bundle()
        return opened(library.create(evolve(played[step], **changes)))

    return session


def line_of(sheet, topic, spoilers=False):
    return next(each for each in sheet.view(spoilers).lines if each.key[0] is topic)


def brief(sheet, *parts):
    return [(each.label, each.value, each.step, each.was) for each in lines(sheet, *parts)]


# The sheet


def test_a_blank_sheet_has_its_open_line_and_what_is_likely_to_follow(new):
    new.decide(WON[0])
    sheet = Sheet(new, filling=True)
    shown = sheet.view(False)
    assert (shown.game, shown.turn, shown.changed, shown.filling) == (1, 1, False, True)
    assert (shown.scene, shown.seated) == (new.scene(False), Outcome(Board.CHANCELLOR))
    assert shown.lines[:3] == (
        Line(Part.ANSWER, WON[0].key, "Winner", "Chancellor"),
        Line(Part.OPEN, WON[1].key, "Won by", "?"),
        Line(Part.LATER, (topics.OATH, 0), "Oath", "", 1),
    )
    asking = shown.ask(shown.lines[1])
    assert (asking.question.topic, asking.scene) == (topics.WAYS, shown.scene)
    assert not asking.foresee(WON[1]).refusal
    with pytest.raises(Refusal, match="First answer the line that is open"):
        shown.ask(shown.lines[2])
    assert lines(Sheet(new), Part.OPEN, Part.LATER) == [] and not sheet.is_outdated
    new.decide(WON[1])
    assert sheet.is_outdated and lines(Sheet(new, filling=True), Part.OPEN)[0].step == 1


def test_an_edit_that_raises_a_question_shows_what_each_line_was_and_can_be_taken_back(reached):
    session = reached(5)
    session.edit_story(1, ADA)
    sheet = Sheet(session)
    before, winner = sheet.view(False).lines, line_of(sheet, topics.WINNER)
    assert sheet.asking(winner, False).question.hint == "" and not sheet.take_back_edit()
    with pytest.raises(Refusal, match="wins only by"):
        sheet.answer(line_of(sheet, topics.WAYS), Decision(topics.WAYS, (Way.USURPER,)))
    sheet.answer(winner, Decision(topics.WINNER, Board.RED))
    shown = sheet.view(False)
    assert (shown.changed, shown.filling, shown.moves) == (True, False, ())
    assert shown.seated == Outcome(Board.RED, story=ADA)
    assert brief(sheet, Part.ANSWER, Part.OPEN) == [
        ("Winner", "Red", 0, "Chancellor"),
        ("Won by", "?", 0, "Stable Regime"),
    ]
    assert lines(sheet, Part.LATER) == [evolve(each, part=Part.LATER) for each in before[2:]]
    assert sheet.take_back_edit() and sheet.view(False).lines == before and not sheet.changed


def test_a_correction_is_a_line_that_can_be_changed_or_removed(reached):
    sheet = Sheet(session := reached(6))
    fact = next(each for each in sheet.view(False).box() if each.key == WOLVES.key)
    assert fact == Line(Part.BOX, WOLVES.key, "Site 1 cards", "Longbows", 6)
    sheet.answer(fact, WOLVES)
    assert brief(sheet, Part.CORRECTION) == [("Site 1 cards", "Longbows, Wolves", 6, NOT_GIVEN)]
    assert sheet.accept() == [] and session.journal.notes == ()
    (line,) = lines(sheet := Sheet(session), Part.CORRECTION)
    assert line.was == "" and sheet.asking(line, False).question.default == WOLVES.answer
    sheet.answer(line, evolve(WOLVES, answer=("Longbows", "Tents")))
    assert brief(sheet, Part.CORRECTION) == [("Site 1 cards", "Longbows, Tents", 6, "")]
    sheet.remove(*lines(sheet, Part.CORRECTION))
    sheet.accept()
    assert session.state.world.site(1).cards == ("Longbows",) and session.record.parked == ()


def test_a_parked_correction_is_shown_and_cannot_be_edited(reached):
    (session := reached(6)).decide(Decision(topics.SITE, ("Taming Charm", "Wolves"), slot=2))
    changed(session, topics.WHOLE_MAP, ruling(1))
    assert session.warnings[0].startswith("Parked until it fits again")
    (line,) = lines(sheet := Sheet(session), Part.PARKED)
    assert (line.key, line.label) == ((topics.SITE, 2), "Site 2 cards")
    with pytest.raises(Refusal, match="no longer fits"):
        sheet.editable(line)
    sheet.remove(line)
    assert sheet.changed and lines(sheet, Part.PARKED) == []


def test_the_history_notes_a_change_until_it_is_undone_and_keeps_the_answers(reached):
    session = reached(FINISHED)
    before = session.game.chronicle.decisions
    changed(session, topics.OATH, Oath.DEVOTION)
    notes = ("Changed afterwards: the new oath.",)
    assert on_disk(session).game.chronicle.notes == notes
    assert [each.answers for each in session.campaign.kept()] == [before]
    assert undo_redo.undo(session).notes == notes and session.game.chronicle.notes == ()
    assert undo_redo.redo(session).notes == notes == session.game.chronicle.notes


def test_the_quick_ways_sheet_lists_no_steps_own_moves_and_notes_no_change(new):
    new.go_quick(True)
    while new.question(False).topic is not topics.SUIT:
        new.decide(new.question(False).decision(new.question(False).default))
    sheet = Sheet(new, filling=True)
    sheet.answer(line_of(sheet, topics.OATH), Decision(topics.OATH, Oath.DEVOTION))
    shown = sheet.view(False)
    assert (shown.changed, shown.filling, shown.moves) == (True, False, ())
    assert lines(sheet, Part.OPEN) == []
    sheet.accept()
    assert (new.state.world.oath, new.journal.notes) == (Oath.DEVOTION, ())


def test_a_change_that_is_doubtful_says_so_once(reached):
    sheet = edited(reached(FINISHED), topics.REBUILD, (40,))
    assert "counted 40" in sheet.accept()[0]
    assert edited(sheet.session, topics.OATH, Oath.DEVOTION).accept() == []


# Answering


def test_an_answer_tells_what_it_brought_about_and_is_refused_twice(new):
    for decision in WON:
        new.decide(decision, new.turn)
    turn, vow = new.turn, Decision(topics.OATH, Oath.DEVOTION)
    assert new.why_not(vow) == "" and "Supremacy" in new.why_not(evolve(vow, answer=Oath.SUPREMACY))
    (vowed,) = new.decide(vow, turn)
    assert isinstance(vowed, OathVowed) and vowed.new is Oath.DEVOTION
    with pytest.raises(chronicle.Stale, match="already been answered"):
        new.decide(vow, turn)
    new.drafts.draft(Decision(topics.BOARDS, (Board.RED,)), 1, turn)
    assert new.question(False).default == () and new.journal.drafts == ()


def test_a_correction_that_changes_nothing_is_not_recorded(new):
    before = snapshot(new.campaign.folder.path)
    new.decide(Decision(topics.SITE, ("Longbows",), slot=1))
    assert snapshot(new.campaign.folder.path) == before and new.warnings == []
    assert WOLVES.key in [each.key for each in new.corrections(False)]
    with pytest.raises(Refusal, match="nothing to undo"):
        undo_redo.undo(new)
    with pytest.raises(Refusal, match="nothing to redo"):
        undo_redo.redo(new)
    with pytest.raises(Refusal, match="no finished Chronicle to undo"):
        undo_redo.take_back_chronicle(new)


@pytest.mark.parametrize(("story", "asked"), [(ADA, False), (Story(), True)])
def test_a_group_that_has_named_its_seats_is_not_asked_who_played(new, story, asked):
    new.seat((Board.RED, Board.BLUE, Board.CHANCELLOR))
    new.edit_story(1, story)
    new.decide(Decision(topics.WINNER, Board.RED))
    new.decide(Decision(topics.WAYS, (Way.USURPER,)))
    while new.question(False).topic not in (topics.PLAYERS, topics.OFFER):
        new.decide(new.question(False).decision(new.question(False).default))
    question = new.question(False)
    assert (question.topic is topics.PLAYERS) is asked
    assert (question.default if asked else new.state.players) == (*SEATS, Board.BLUE)


def test_a_half_made_answer_is_shown_even_if_illegal_and_saved_only_if_legal(new):
    for decision in WON:
        new.decide(decision)
    for oath, saved in ((Oath.SUPREMACY, False), (Oath.DEVOTION, True)):
        new.drafts.draft(draft := Decision(topics.OATH, oath), None, new.turn)
        assert new.question(False).default is oath and new.journal.drafts == ()
        new.drafts.keep()
        assert on_disk(new).journal.drafts == ((draft,) if saved else ())
    new.decide(Decision(topics.OATH, Oath.PROTECTION))
    assert new.journal.drafts == ()
    undo_redo.undo(new)
    assert new.question(False).default is Oath.PROTECTION


def test_a_campaign_that_is_open_elsewhere_shows_a_draft_and_saves_none(reached):
    (folder := reached(3).campaign.folder).lock()
    session, before = Session(Campaign.to_change(Folder(folder.path))), snapshot(folder.path)
    session.drafts.draft(Decision(topics.MAP, ("Mine",)), 2, session.turn)
    session.drafts.keep()
    assert session.question(False).default == ("Mine",) and snapshot(folder.path) == before


def test_ticks_count_while_the_answer_is_illegal_and_go_when_they_are_unticked(reached):
    session = reached(3)
    whole = left_to_do(session)
    session.drafts.draft(Decision(topics.MAP, ("Wolves",)), 2, session.turn)
    assert left_to_do(on_disk(session)) == whole[2:]
    session.drafts.draft(named := Decision(topics.MAP, ("Mine",)), None, session.turn)
    assert (on_disk(session).record.at_work_on, left_to_do(on_disk(session))) == (named, whole[2:])
    session.drafts.draft(None, 99, session.turn)
    assert left_to_do(session) == []
    session.drafts.draft(None, 0, session.turn)
    journal = on_disk(session).journal
    assert (left_to_do(session), journal.since, journal.begun) == (whole, None, None)


def test_spoilers_make_an_undo_a_second_look_only_in_that_chronicle(library):
    session = opened(library.create(from_new_box("A", Dealer.APP)))
    for peeked, notes in ((False, ()), (True, (SECOND_LOOK,))):
        session.decide(WON[0])
        assert not session.peeked
        session.peeked = peeked
        undo_redo.undo(session)
        assert session.journal.notes == notes
    finish(session)
    assert not session.peeked and session.game.chronicle.notes == (SECOND_LOOK,)


# Undo and redo


def test_a_redo_that_does_not_reach_the_end_changes_nothing(reached):
    undo_to(session := reached(3), 1)
    before = session.state, snapshot(session.campaign.folder.path)
    with pytest.raises(Refusal, match="no Chronicle to redo"):
        undo_redo.redo_chronicle(session)
    assert (session.state, snapshot(session.campaign.folder.path)) == before


@pytest.mark.parametrize("step", [0, None])
def test_a_redo_that_no_longer_fits_is_refused(library, step):
    undone = (Change(1, after=(Given(WON[1], step),)),)
    session = opened(library.create(evolve(BOX, journals=(Journal(1, undone=undone),))))
    with pytest.raises(Refusal, match="no longer fits this world"):
        undo_redo.redo(session)


def test_a_chronicle_is_not_reopened_onto_a_game_that_it_does_not_fit_or_is_damaged(reached):
    first, second = reached(FINISHED).campaign.bundle().games
    cut = evolve(second.chronicle, decisions=second.chronicle.decisions[:-1])
    session = reached(FINISHED, games=(first, evolve(second, chronicle=cut)))
    with pytest.raises(Refusal, match="no longer fit the game before it"):
        undo_redo.take_back_chronicle(session)
    session.decide(WOLVES)
    assert on_disk(session).game.chronicle == cut and session.game.world.site(1).cards[1:]
    assert not reached(FINISHED, games=(second,)).can_reopen
    (folder := reached(FINISHED).campaign.folder).file("0001.json").write_text("")
    with pytest.raises(Refusal):
        undo_redo.undo(opened(folder))
    assert folder.numbers() == [1, 2]


def test_answers_that_do_not_replay_are_damage_to_their_file(library):
    folder = library.create(evolve(BOX, journals=(Journal(1, WON[::-1]),)))
    with pytest.raises(Damage, match=r"decisions\[0\] can't be made again.*[^.]\.$") as damage:
        opened(folder)
    assert damage.value.file == folder.file("0001.journal.json")


# The page of moves


def test_the_moves_name_whoever_sits_at_a_board(library):
    usurper = {"WINNER": Board.RED, "WAYS": (Way.USURPER,), "OFFER": (Board.BLUE,)}
    session = at(library, 3, WHOLE_MAP=ruling(), **usurper)
    story = Story(names=(Player(Board.BLUE, "Wren"),))
    session.edit_story(1, story)
    changed(session, topics.OFFER, ())
    shown = owed_moves.shown(session, spoilers=False)
    assert (shown.game, shown.seated, shown.whole) == (1, Outcome(story=story), False)
    assert "Wren" in owed_moves.sentences(session)[0] and owed_moves.leads(session)


def test_on_the_quick_ways_page_other_hands_may_go_ahead(new):
    new.go_quick(True)
    go_on_to(new, FINISHED)
    shown = owed_moves.shown(new, spoilers=False)
    expected = {each.question.topic: each for each in shown.findings.values()}
    assert expected[topics.DRAW].question.default is Draw.ADD and not expected[topics.DRAW].unsure
    with pytest.raises(Refusal, match=r"waits for an earlier move: \w"):
        owed_moves.tick_early(new, len(shown.actions) - 1)
    before, work = owed(new), owed_moves.at_hand(new)
    early = next(n for n in range(1, len(before)) if not work.waits_for(n))
    owed_moves.tick_early(new, early)
    assert owed(on_disk(new)) == before[:early] + before[early + 1 :]
    assert "counted 40" in owed_moves.found(new, 1, Decision(topics.REBUILD, (40,)))[0]
    assert owed(new)[0] == before[0] and new.last.now.picked(topics.REBUILD) == (40,)


def test_saying_that_the_table_matches_in_mid_step_leaves_that_steps_work(reached):
    whole = left_to_do(session := reached(5))
    changed(session, topics.SUIT, Suit.BEAST)
    owed_moves.already_matches(session)
    assert (owed(session), left_to_do(session), owed_moves.leads(session)) == ([], whole, False)


def test_the_setup_is_begun_only_while_something_of_it_is_ticked(reached):
    tables = reached(FINISHED).tables
    assert (tables.setup_ticked(), tables.lid_ticked()) == (None, None)
    tables.tick_lid(0)
    tables.tick_setup(2)
    assert (tables.setup_ticked(), tables.lid_ticked()) == (2, 0)
    tables.keep(tables.table(1).lifting(Job.MAP_OUT, Job.GOAL_OUT))
    assert tables.setup_ticked() == 0
    tables.tick_setup(0)
    assert tables.setup_ticked() is None
    tables.tick_lid(None)
    assert on_disk(tables.session).journal.tables == ()


# What format 2 left


def test_an_old_list_of_moves_is_shown_with_its_own_pictures_and_then_goes(reached):
    site = BOX.games[0].world.map[0]
    moves = Move("Take it", "Gently.", (1,), (2,), (3,), (None, *[site] * 7)), Move("Put it")
    session = reached(FINISHED, journals=(Journal(2, older=Older(lid=1, moves=moves)),))
    shown, scene = owed_moves.shown(session, spoilers=False), session.scene(False)
    first = shown.actions[0]
    assert (first.line, first.take, first.put, first.at) == ("Take it. Gently.", (1,), (2,), (3,))
    assert (shown.game, shown.findings, shown.seated.story) == (1, {}, session.story(1))
    assert shown.scene(0).map[0].is_absent and shown.scene(0).map[1:] == (site,) * 7
    assert shown.scene(1) == shown.scene(2) == scene and owed_moves.leads(session)
    assert owed_moves.sentences(session) == ["Take it. Gently.", "Put it."]
    assert make_moves(session) == ["Take it", "Put it"]
    assert (on_disk(session).journal.older, session.tables.lid_ticked()) == (None, 1)


def test_old_ticks_become_the_table_that_they_make(reached):
    (journal,) = (session := reached(3)).campaign.bundle().journals
    whole = left_to_do(session)
    for ticked in (2, 99):
        session = reached(3, journals=(evolve(journal, older=Older(ticked)),))
        assert (left_to_do(session), session.journal.older) == (whole[ticked:], None)
        session.seat(SEATS)
        assert on_disk(session).record.begun == session.record.begun is not None
        session.drafts.draft(None, 1, session.turn)
        assert left_to_do(session) == whole[1:]
    mixed = reached(3, journals=(evolve(journal, older=Older(done=(Job.MIXED,))),))
    assert mixed.tables.table(1).has(Job.MIXED) and mixed.record.begun is None


@pytest.mark.parametrize("same", [True, False])
def test_old_corrections_return_to_their_own_world_and_settings_to_any(reached, same):
    world = reached(FINISHED).game.world
    made = WOLVES, Decision(topics.TRACKING, True)
    waiting = Corrections(world if same else evolve(world, oath=Oath.DEVOTION), made)
    (journal,) = reached(8).campaign.bundle().journals
    session = reached(8, journals=(journal, Journal(2, waiting=waiting)))
    game = on_disk(go_on_to(session, FINISHED)).game
    assert game.corrections.decisions == (made if same else made[1:])
    waits = [(each.decision, each.correction, each.taken_back) for each in game.parked]
    assert waits == ([] if same else [(WOLVES, True, False)])
    assert session.journal.waiting is None


def test_an_imported_game_is_not_undone(library):
    session = opened(
        library.create(evolve(BOX, games=(Game(BOX.games[0].world, seed=Seed("a seed", ())),)))
    )
    with pytest.raises(Refusal, match="Game 1 was imported"):
        undo_redo.take_back_chronicle(session)


# Result files


def test_a_result_file_owes_no_moves_whatever_hands_had_begun(reached):
    (session := reached(3)).drafts.draft(None, 2, session.turn)
    session.campaign.put(evolve(session.journal, older=Older(moves=(Move("Take it"),))))
    before = session.state.decisions
    session.apply(RESULT)
    assert (session.number, owed(on_disk(session)), session.journal.since) == (2, [], None)
    assert {(each.answers, each.cause) for each in session.campaign.kept()} == {(before, "apply")}
    assert undo_redo.take_back_chronicle(session) and session.state.decisions == before


def test_undo_takes_a_result_files_story_back_only_if_it_replaced_one(new):
    for title, after_undo, replaced in (("Dusk", "Dusk", False), ("Dawn", "Dusk", True)):
        new.apply(f'{RESULT}title = "{title}"')
        assert new.story(1).title == title and new.story(1).date
        assert len(new.warnings) == replaced
        assert undo_redo.take_back_chronicle(new) is replaced
        assert (new.story(1).title, new.record.parked) == (after_undo, ())
    new.apply(f'{RESULT}title = "Noon"')
    undo_redo.undo(new)
    assert (new.story(1).title, new.campaign.kept()[-1].story.title) == ("Dusk", "Noon")
    undo_redo.redo(new)
    assert new.story(1).title == "Noon" and len(new.journal.done[-1].stories) == 2
    assert {each.cause for each in new.campaign.kept() if each.is_story} == {"apply", "undo"}


# From one game to the next


def test_a_finished_chronicle_forgets_older_tables_unless_they_owe_moves(reached):
    for owing in (False, True):
        (session := reached(FINISHED)).tables.tick_setup(2)
        if owing:
            changed(session, topics.SUIT, Suit.BEAST)
        session.go_quick(True)
        go_on_to(session, FINISHED, WHOLE_MAP=ruling(1))
        assert sorted(each.game for each in session.journal.tables) == ([1, 2] if owing else [2])
        assert session.journal.done and {each.game for each in session.journal.done} == {2}
        assert owed_moves.shown(session, spoilers=False).game == (1 if owing else 2)


def test_a_reopened_chronicle_has_its_seats_and_the_next_games_words_wait(reached):
    first, second = reached(FINISHED).campaign.bundle().games
    seated = evolve(second, previous=evolve(second.previous, players=SEATS))
    session = reached(FINISHED, games=(first, seated), journals=(Journal(2, story=ADA),))
    session.tables.tick_lid(1)
    undo_redo.undo(session)
    assert (session.number, session.journal.seated) == (1, SEATS)
    assert on_disk(session).campaign.journal(2) == Journal(2, story=ADA)
    undo_redo.redo(session)
    assert session.story(2) == ADA and session.campaign.folder.names() == {
        *("campaign.json", "0001.json", "0002.json", "0002.journal.json")
    }


def test_a_new_answer_ends_the_redo_and_keeps_what_was_undone(reached):
    session = reached(3)
    before = session.state.decisions
    undo_to(session, 1)
    session.decide(Decision(topics.OATH, Oath.DEVOTION))
    assert session.journal.undone == () and on_disk(session).record == session.record
    assert session.record.parked and before in [each.answers for each in session.campaign.kept()]


def test_the_last_chronicle_follows_its_game_and_the_campaigns_secret(library):
    whole = from_new_box("A", Dealer.APP)
    session = opened(library.create(whole))
    assert session.last is session.last and session.last.game == 0
    session.campaign.put(Game(world := evolve(session.game.world, oath=Oath.DEVOTION)))
    assert session.last.now.world == world
    theirs = evolve(whole.campaign, other_secrets=(OtherSecret(1, "one"), OtherSecret(2, "two")))
    session = opened(library.create(evolve(whole, campaign=theirs)))
    assert (session.last.next_secret, session.record.next_secret) == ("one", "two")
    assert session.state.chance == session.campaign.chance(1)


def test_moves_after_a_change_are_no_quick_ways_page(reached):
    (session := reached(FINISHED)).go_quick(True)
    changed(session, topics.SUIT, Suit.BEAST)
    assert not owed_moves.shown(session, spoilers=False).whole and owed_moves.leads(session)
    (session := reached(8)).go_quick(True)
    assert owed_moves.shown(session, spoilers=False).whole
    session.go_quick(False)
    assert not owed_moves.shown(session, spoilers=False).whole


def test_named_seats_are_undone_with_the_answer_that_led_to_them(new):
    new.seat(seats := (*SEATS, Board.BLUE))
    new.edit_story(1, ADA)
    new.go_quick(True)
    new.decide(Decision(topics.WINNER, Board.RED))
    new.decide(Decision(topics.WAYS, (Way.USURPER,)))
    new.decide(Decision(topics.OATH, Oath.DEVOTION))
    assert (new.state.players, new.step) == (seats, 2)
    undo_redo.undo(new)
    assert new.question(False).topic is topics.OATH


def test_hidden_names_are_offered_only_with_spoilers_and_are_no_draft(library):
    session = opened(library.create(bundle(0, 1, Dealer.TABLE, tracked=True)))
    while session.question(False).topic is not topics.REMOVED:
        undo_redo.undo(session)
    asked = session.question(True)
    assert (len(asked.default), session.question(False).default) == (6, ())
    assert session.view(True).question.default == asked.default
    assert session.view(False).question.default == ()
    for spoilers in (False, True):
        added = line_of(Sheet(session), topics.ADDED, spoilers)
        shown = Sheet(session).view(spoilers)
        names = session.state.picked(topics.ADDED)
        assert (names[0] in added.value) is (names == shown.ask(added).question.default) is spoilers
    for answer in (asked.default, ()):
        session.drafts.draft(asked.decision(answer), None, session.turn)
    assert session.journal.drafts == ()


@pytest.mark.parametrize("spoilers", [False, True])
def test_a_facedown_site_is_named_only_with_spoilers(library, spoilers):
    session = opened(library.create(from_new_box("A", Dealer.APP)))
    hidden, sheet = session.game.world.site(2).name, Sheet(session)
    shown = sheet.view(spoilers)
    line = next(each for each in shown.box() if each.key == (topics.SITE_NAME, 2))
    asking = shown.ask(line)
    fact = next(each for each in session.corrections(spoilers) if each.key == line.key)
    scenes = session.scene(spoilers), session.view(spoilers).scene, shown.scene, asking.scene
    told = [line.value, *(each.map[1].name for each in scenes), asking.question.default]
    assert {hidden in each for each in (*told, fact.default)} == {spoilers}


def test_only_a_fact_that_can_be_told_is_edited(new):
    with pytest.raises(Refusal, match="First answer"):
        Sheet(new).editable(Line(Part.BOX, (topics.SUIT, 0), "Suit", ""))
    with pytest.raises(Refusal, match="First answer"):
        Sheet(new).editable(Line(Part.LATER, WOLVES.key, "Site 1 cards", ""))


def test_neither_an_undone_answer_nor_an_undone_correction_is_shown_as_parked(reached):
    (corrected := reached(6)).decide(WOLVES)
    for session in (corrected, reached(3)):
        undo_redo.undo(session)
        assert session.record.parked and lines(Sheet(session), Part.PARKED) == []


def test_a_correction_returns_if_undo_only_passed_it_on_the_way_to_an_answer(reached):
    def cards_after(undos):
        (session := reached(6)).decide(WOLVES)
        for _ in range(undos):
            undo_redo.undo(session)
        return go_on_to(session, 7).state.world.site(1).cards

    assert (cards_after(1), cards_after(2)) == (("Longbows",), WOLVES.answer)


def test_a_change_after_the_setup_is_told_to_those_who_are_seated(reached):
    session = reached(FINISHED, journals=(Journal(2, seated=SEATS, story=ADA),))
    for goal in (session.tables.goal(1), session.tables.goal_of(session.last)):
        assert (goal.seats, bool(goal.seated.names)) == (SEATS, True)
    assert session.tables.goal(2).seats == () and not reached(FINISHED).tables.goal(1).seated.names


def test_when_the_app_deals_no_moves_are_owed_and_a_change_starts_the_setup_again(library):
    finish(session := opened(library.create(from_new_box("A", Dealer.APP))))
    session.tables.tick_setup(2)
    session.decide(Decision(topics.CITIZENS, (Board.WHITE,)))
    assert (session.tables.setup_ticked(), owed(session)) == (2, [])
    undo_to(session, 8)
    assert (session.tables.by_hand(1), on_disk(session).journal.tables) == (False, ())


def test_a_result_file_keeps_a_half_made_answer_and_is_undone_whole_after_a_change(reached):
    session = reached(3)
    session.drafts.draft(draft := Decision(topics.MAP, ("Mine",)), None, session.turn)
    before = session.state.decisions
    session.apply(RESULT)
    assert (draft,) in [each.drafts for each in session.campaign.kept()]
    session.decide(Decision(topics.TRACKING, True))
    assert undo_redo.take_back_chronicle(session) and session.state.decisions == before
    assert session.journal.undone[-1].whole and session.journal.done == ()


def test_a_new_answer_ends_the_redo_of_the_next_games_corrections_but_not_of_its_answers(reached):
    (session := reached(FINISHED)).decide(WOLVES)
    session.decide(WON[0])
    for _ in range(3):
        undo_redo.undo(session)
    assert [each.game for each in session.campaign.journal(2).undone] == [2, 1]
    session.decide(Decision(topics.REBUILD, (40,)))
    assert [each.game for each in session.journal.undone] == [2]
    assert session.game.corrections.decisions == (WOLVES,)


def test_who_played_is_offered_from_the_game_before_unless_others_are_seated(library):
    usual = (*SEATS, Board.BLUE)
    game = evolve(BOX.games[0], usual_players=usual)
    session = opened(library.create(evolve(BOX, games=(game,))))
    session.decide(Decision(topics.WINNER, Board.RED))
    session.decide(Decision(topics.WAYS, (Way.USURPER,)))
    session.decide(Decision(topics.OATH, Oath.DEVOTION))
    assert session.question(False).default == usual
    session.seat(SEATS)
    assert session.question(False).default == SEATS


def test_an_undo_forgets_half_made_findings_and_no_half_made_choice(reached):
    session = reached(3)
    choice, finding = Decision(topics.SUIT, Suit.BEAST), Decision(topics.REBUILD, (40,))
    session.campaign.put(evolve(session.journal, drafts=(finding, choice)))
    session.drafts.draft(Decision(topics.MAP, ("Mine",)), None, session.turn)
    undo_redo.undo(session)
    assert session.journal.drafts == (choice,)
    undo_redo.redo(session)
    assert session.question(False).default == ()


def test_the_page_asks_for_findings_as_last_given_and_stops_at_a_guess(library):
    session = opened(library.create(from_unrecorded_box("A", 5, Oath.SUPREMACY)))
    session.go_quick(True)
    go_on_to(session, FINISHED, WHOLE_MAP=evolve(ruling(1, 3), skip_cards=True))

    def findings():
        shown = owed_moves.shown(session, spoilers=False)
        assert all(shown.actions[n].asks is f.question.topic for n, f in shown.findings.items())
        return {each.question.topic: each for each in shown.findings.values()}

    assert findings()[topics.DRAW].unsure is True and findings()[topics.REMOVE].unsure is False
    owed_moves.found(session, 5, Decision(topics.REMOVE, (5,)))
    found = findings()[topics.REMOVE]
    assert (found.question.default, found.question.unsure, found.unsure) == ((5,), "", False)


def test_later_answers_wait_behind_a_question_that_an_edit_raises(reached):
    sheet = edited(session := reached(5), topics.WINNER, Board.CHANCELLOR)
    assert not sheet.changed
    sheet = Sheet(session)
    sheet.answer(line_of(sheet, topics.WINNER), Decision(topics.WINNER, Board.RED))
    sheet.answer(line_of(sheet, topics.WINNER), WON[0])
    assert not sheet.changed and sheet.record.given == session.record.given


def test_the_parked_correction_that_is_picked_is_the_one_dropped(reached):
    session = reached(6)
    for topic, answer in ((topics.SITE, ("Wolves",)), (topics.SITE_RELICS, ("Whistle",))):
        session.decide(Decision(topic, answer, slot=2))
    changed(session, topics.WHOLE_MAP, ruling(1))
    first, second = lines(sheet := Sheet(session), Part.PARKED)
    sheet.remove(second)
    assert lines(sheet, Part.PARKED) == [first]
    sheet.accept()
    assert [e.key for e in session.campaign.kept()[-1].answers] == [second.key]


def test_the_latest_of_the_chronicles_that_were_undone_is_put_back_first(reached):
    session = go_on_to(reached(FINISHED), 3, WHOLE_MAP=ruling(1), OATH=Oath.DEVOTION)
    undo_redo.take_back_chronicle(session)
    assert [work.tables[0].game for work in session.tables.owed()] == [2, 1]
    undo_redo.redo(session)
    assert [work.tables[0].game for work in session.tables.owed()] == [2]


def test_a_redo_brings_back_the_answer_that_hands_had_begun(reached):
    session = reached(3)
    session.drafts.draft(named := Decision(topics.MAP, ("Mine",)), 2, session.turn)
    left = left_to_do(session)
    assert undo_redo.undo(session).game == 1 and session.record.begun is None
    undo_redo.redo(session := restarted(session))
    assert (session.journal.begun, left_to_do(session), session.journal.done) == (named, left, ())


def test_old_answers_that_wait_for_redo_gain_the_questions_that_they_lacked(library):
    decisions = bundle(1, 3).games[1].chronicle.decisions
    old = [each for each in decisions if each.topic not in UNASKED]
    undone = tuple(Change(1, after=(Given(each),)) for each in reversed(old))
    whole = evolve(
        bundle(1, 3), games=bundle(1, 3).games[:1], journals=(Journal(1, undone=undone),)
    )
    undo_redo.redo_chronicle(session := opened(library.create(whole)))
    made = session.game.chronicle.decisions
    assert [each for each in made if each.topic not in UNASKED] == old and len(made) > len(old)


def test_a_chronicle_that_is_simply_back_is_undone_one_answer_at_a_time(reached):
    session = reached(FINISHED)
    given = session.last.given
    assert not undo_redo.take_back_chronicle(session)
    assert undo_redo.redo(session) == Change(1, after=given, whole=True)
    assert undo_redo.undo(session) == Change(1, after=given[-1:])
    assert session.record.given == given[:-1]


def test_choosing_the_slow_way_or_the_quick_way_between_games_saves_only_that(reached, new):
    (begun := reached(3)).campaign.put(evolve(begun.journal, parked=(begun.record.giving(WOLVES),)))
    for session, quick in ((new, True), (restarted(begun), False)):
        before = session.journal, session.campaign.folder.names()
        session.go_quick(quick)
        assert (session.journal, session.campaign.folder.names()) == before
        assert on_disk(session).quick is quick


def test_a_result_file_brings_back_the_corrections_of_the_game_that_it_makes_again(new):
    new.apply(RESULT)
    new.decide(tracking := Decision(topics.TRACKING, True))
    undo_redo.take_back_chronicle(new)
    new.apply(RESULT)
    assert new.game.corrections.decisions == (tracking,)


def test_hands_need_not_check_again_what_was_found_on_the_sheet(reached):
    session = reached(4)
    moves = changed(session, topics.BOARDS, (Board.BLUE,)).moves
    assert not any(each.asks for each in moves)


def test_the_quick_ways_page_is_whole_to_its_last_move(reached):
    (session := reached(8)).go_quick(True)
    work = owed_moves.at_hand(session)
    session.tables.keep(work.tables[-2])
    shown = owed_moves.shown(session, spoilers=False)
    assert shown.whole and shown.actions[-1].step == 8
    owed_moves.tick(session, len(shown.actions))
    assert owed_moves.shown(session, False).ticked == len(shown.actions) and not owed(session)
    assert not owed_moves.leads(session)
    owed_moves.finish(session)
    assert owed_moves.shown(session, spoilers=False) is None


def test_changes_are_undone_one_by_one_the_last_first(reached):
    session = reached(3)
    oaths = [session.state.world.oath, Oath.DEVOTION, Oath.PROTECTION, Oath.DEVOTION]
    session.edit_story(1, Story(note="The People it is."))
    for oath in oaths[1:]:
        changed(session, topics.OATH, oath)
    assert "People" in session.story(1).written_of
    for oath in oaths[-2::-1]:
        undo_redo.undo(session)
        assert session.state.world.oath is oath
    assert session.journal.done == () and session.story(1).written_of == ""
    assert on_disk(session).record == session.record


def test_a_redo_gives_back_only_what_was_undone(reached):
    (session := reached(6)).decide(WOLVES)
    for _ in range(2):
        undo_redo.undo(session)
    undo_redo.redo(session)
    assert session.state.world.site(1).cards == ("Longbows",)
    undo_redo.redo(session)
    assert session.state.world.site(1).cards == WOLVES.answer


def test_a_result_file_tells_of_corrections_and_of_what_it_replaced(new):
    new.apply(f'{RESULT}title = "Dusk"')
    new.decide(Decision(topics.TRACKING, True))
    undo_redo.take_back_chronicle(new)
    new.apply(f'{RESULT}title = "Dawn"')
    assert [each[:14] for each in new.warnings] == ["Back in the re", "The title was "]
    undo_redo.undo(new)
    undo_redo.redo(new)
    assert {each.cause for each in new.campaign.kept()} <= {"apply", "undo"}


def test_when_the_app_deals_the_sheet_has_no_moves(library):
    session = opened(library.create(from_new_box("A", Dealer.APP)))
    for decision in (*WON, Decision(topics.OATH, Oath.DEVOTION)):
        session.decide(decision)
    shown = changed(session, topics.OATH, Oath.PEOPLE)
    assert shown.changed and shown.moves == () and shown.news
