"""A sheet that is not accepted shows nothing that the accepted record hides, in either ruleset."""

import re

import pytest
from attrs import evolve

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session, owed_moves, undo_redo
from chronicle_tui.campaigns.session.commits import SECOND_LOOK
from chronicle_tui.campaigns.session.sheet import VEILED, Part, Sheet
from chronicle_tui.core import chronicle
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.game import Game
from chronicle_tui.core.oath.terms import SLOTS, Dealer
from chronicle_tui.rulesets.base import topics as base
from chronicle_tui.rulesets.base.cards import SITES
from chronicle_tui.rulesets.foundations import topics
from chronicle_tui.rulesets.foundations.answers import Row
from chronicle_tui.rulesets.foundations.cards import CATALOGUE, Foundation
from chronicle_tui.rulesets.foundations.world import End, Site, padded
from chronicle_tui.storage.records import Bundle, Head
from tests.foundations.table import PLAIN, RED, new_box
from tests.support.campaigns import bundle
from tests.support.secrets import hidden_names, leaks

ROW = [name for name in CATALOGUE.sites if name != "Ancient City"] + ["Ancient City"]
KEPT, RECENT, DEEP = ROW[:2], ROW[2:8], ROW[8:]
AT_SETUP = next(card for card in CATALOGUE.flagged("setup") if card in CATALOGUE.intact_of)
STORED = ("Hiding Place", AT_SETUP, "Wolves")  # at the Ancient City. The first changes a task


def played(library, answers=(), altered=()):
    sites = [Site(name, True, STORED * (name == "Ancient City")) for name in ROW]
    world = evolve(
        new_box().with_box(altered=altered),
        game=5,
        new=False,
        chancellor=RED,
        map=padded(tuple(sites[:2])),
        atlas=tuple(sites[2:]),
    )
    session = Session(Campaign(library.create(Bundle(Head("A", "a"), (Game(world),)))))
    told = PLAIN | {topics.ATLAS_END: End.RECENT} | dict(answers)
    while session.number == 5:
        asked = chronicle.ask(session.state)
        session.decide(asked.decision(told.get(asked.topic, asked.default)))
    return session


def change(sheet, topic, answer, slot=0):
    """Whatever it raises takes the default. Returns all that was shown on the way."""
    view = sheet.view(False)
    line = next(each for each in (*view.lines, *view.box()) if each.key == (topic, slot))
    sheet.answer(line, Decision(topic, answer, slot))
    shown = ""
    while line := next((e for e in sheet.view(False).lines if e.part is Part.OPEN), None):
        asking = sheet.asking(line, False)
        shown += repr((sheet.view(False).lines, evolve(asking.question, hint=""), asking.scene))
        sheet.answer(line, asking.question.decision(asking.question.default))
    return shown + everything(sheet)


def everything(sheet, spoilers=False):
    view = sheet.view(spoilers)
    lines = (*view.lines, *view.box())
    shown = [lines, view.scene, view.news, [each.line for each in view.moves]]
    for line in lines:
        if line.part not in (Part.LATER, Part.PARKED):
            asking = view.ask(line)
            asked = asking.question
            # The special cards are all listed in the hint, wherever they are.
            shown += [evolve(asked, hint=""), asking.scene]
            shown.append(asking.foresee(asked.decision(asked.default)))
    return repr(shown)


def named(text, among=(*DEEP, *STORED)):
    return [name for name in among if re.search(rf"\b{name}\b", text)]


def test_another_end_of_the_atlas_shows_its_sites_only_once_it_is_accepted(library):
    sheet = Sheet(played(library, {topics.KEPT: (1, 3)}))
    shown = change(sheet, topics.ATLAS_END, End.FORGOTTEN)
    assert named(shown) == [] and named(shown, KEPT) == KEPT
    assert VEILED in sheet.view(False).news
    assert "Ancient City" in everything(sheet, spoilers=True)
    sheet.accept()
    assert sheet.session.game.world.site(2).name == "Ancient City"


def test_to_accept_another_end_and_undo_leaves_a_note_and_other_changes_leave_none(library):
    for topic, answer, notes in (
        (topics.KEPT, (1,), ()),
        (topics.ATLAS_END, End.FORGOTTEN, (SECOND_LOOK,)),
    ):
        sheet = Sheet(session := played(library, {topics.KEPT: (1, 3)}))
        change(sheet, topic, answer)
        sheet.accept()
        undo_redo.undo(session)
        assert session.game.chronicle.notes == notes


@pytest.mark.parametrize(("end", "notes"), [(End.RECENT, ()), (End.FORGOTTEN, (SECOND_LOOK,))])
def test_so_does_another_end_after_an_undo_but_not_the_same_one(library, end, notes):
    session = played(library)
    while not (session.begun and chronicle.ask(session.state).topic is topics.ATLAS_END):
        undo_redo.undo(session)
    session.decide(Decision(topics.ATLAS_END, end))
    assert session.journal.notes == notes

    session = played(library)
    session.decide(Decision(topics.FILLED_FROM, End.RECENT))
    undo_redo.undo(session)
    session.decide(Decision(topics.FILLED_FROM, end))
    assert Campaign(session.campaign.folder).journal(6).notes == notes


def test_other_ends_for_the_sites_explored_show_none_before_they_are_accepted(library):
    session = played(library, {topics.ENDS: (End.RECENT,) * 2}, altered=(Foundation.MAPS,))
    shown = change(Sheet(session), topics.ENDS, (End.RECENT, End.FORGOTTEN, *[End.RECENT] * 4))
    assert named(shown, (*ROW[4:], *STORED)) == []


def test_nor_do_more_sites_before_the_divider(library):
    session = played(library, {topics.ENDS: (End.RECENT,) * 2}, altered=(Foundation.MAPS,))
    assert named(change(Sheet(session), topics.KEPT_COUNT, (8,)), ROW[4:]) == []


def test_nor_does_another_end_for_a_setup_that_is_done(library):
    session = played(library)
    session.decide(Decision(topics.FILLED_FROM, End.RECENT))
    session.tables.tick_setup(len(session.tables.setup()))
    sheet = Sheet(session)
    assert named(change(sheet, topics.FILLED_FROM, End.FORGOTTEN)) == []
    assert any(AT_SETUP in each.text for each in sheet.view(True).moves)


@pytest.mark.slow
def test_a_typed_name_shows_neither_its_stored_cards_nor_where_it_lay(library):
    sheet = Sheet(played(library))
    rows = (Row(4, ("Ancient City",), whole=False),)
    assert named(change(sheet, topics.SITES, rows)) == ["Ancient City"]
    change(sheet, topics.ATLAS_END, End.FORGOTTEN)
    line = next(each for each in sheet.view(False).lines if each.key[0] is topics.SITES)
    assert named(repr(sheet.asking(line, False).scene)) == []


def test_of_a_changed_map_the_sheet_shows_only_the_site_that_differs(library):
    rows = (Row(1, ("Steppe", "Tents")), Row(2, ("Mines", "Wolves")))
    sheet = Sheet(played(library, {topics.SITES: rows}))
    change(sheet, topics.SITES, (rows[0], Row(2, ("Mines", "Elders"))))
    line = next(each for each in sheet.view(False).lines if each.key[0] is topics.SITES)
    assert (line.was, line.value) == ("2: Mines, Wolves", "2: Mines, Elders")


def test_a_change_that_brings_nothing_out_hides_nothing(library):
    sheet = Sheet(played(library))
    change(sheet, topics.KEPT, (1, 5))
    view = sheet.view(False)
    assert VEILED not in view.news and view.scene.map[1].name == ROW[4]


def test_neither_an_old_game_nor_an_undo_shows_the_atlas(library):
    session = played(library)
    shown = [session.campaign.shown(number, spoilers=False) for number in (5, 6)]
    while session.at_hand.given:
        undo_redo.undo(session)
        shown += (evolve(session.view(False), foresee=None), owed_moves.sentences(session))
        shown.append(session.view(False).foresee(Decision(topics.ATLAS_END, End.FORGOTTEN)))
    assert named(repr(shown), (*DEEP, "Wolves")) == []


def base_game(library, seed):
    made = bundle(seed, 1, Dealer.APP)
    session = Session(Campaign(library.create(made)))
    owed_moves.already_matches(session)
    return Sheet(session), hidden_names(made.games) & {*SITES}


@pytest.mark.slow
def test_the_base_game_shows_no_site_that_is_only_said_to_be_faceup(library):
    sheet, hidden = base_game(library, 1)
    assert leaks(change(sheet, base.FACEUP, tuple(SLOTS)), hidden) == []
    assert leaks(everything(sheet, spoilers=True), hidden)


def test_nor_one_that_the_app_would_deal_for_other_rulers(library):
    sheet, hidden = base_game(library, 1)
    told = next(each for each in sheet.old.given if each.key[0] is base.WHOLE_MAP).decision.answer
    shown = change(sheet, base.WHOLE_MAP, evolve(told, rulers=(), sites=()))
    assert leaks(shown, hidden) == []
    assert leaks(everything(sheet, spoilers=True), hidden)
