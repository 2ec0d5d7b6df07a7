"""Undo, redo and saving, over random legal campaigns."""

import os
import random

import pytest
from attrs import evolve

from chronicle_tui.campaigns.campaign import Campaign, from_new_box, from_unrecorded_box
from chronicle_tui.campaigns.session import SECOND_LOOK, Session
from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.answers import MapTold, Ruler
from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.mending.census import tasks
from chronicle_tui.core.mending.reconstruct import unknowns
from chronicle_tui.core.pieces.cards import SUIT, known
from chronicle_tui.core.pieces.terms import Board, Dealer, Oath, Suit
from chronicle_tui.core.record.game import Story
from chronicle_tui.storage import codec
from chronicle_tui.storage.folder import Folder
from chronicle_tui.storage.records import Bundle
from chronicle_tui.words.hands.putting_back import put_back
from tests.support.campaigns import bundle, chronicles
from tests.support.laptop import answer, finish
from tests.support.player import untrue_claims
from tests.support.worlds import WON


def reopened(session):
    return Session(Campaign(Folder(session.campaign.folder.path)))


def standing(session):
    return session.state, session.game.world, session.campaign.numbers


def begun(library, seed, games, dealer):
    played = bundle(seed, games, dealer, naming=0.6)
    session = Session(Campaign(library.create(evolve(played, games=played.games[:1]))))
    return session, [d for game in played.games[1:] for d in game.chronicle.decisions]


@pytest.mark.parametrize("dealer", Dealer)
@pytest.mark.parametrize("seed", range(int(os.environ.get("CAMPAIGNS", 1))))
def test_undo_then_redo_changes_nothing_and_a_save_reads_back_equal(library, seed, dealer):
    session, decisions = begun(library, seed, 11, dealer)
    rng = random.Random(seed)
    for decision in decisions:
        before = standing(session)
        session.decide(decision)
        after = standing(session)
        if rng.random() < 0.12 or decision.topic is topics.REBUILD:
            session.undo(session.plan_undo())
            assert standing(session)[:2] == before[:2] == standing(reopened(session))[:2]
            session.redo()
            assert standing(session) == after == standing(reopened(session))
    whole = session.campaign.bundle()
    assert any("healed" in str(game.chronicle).lower() for game in whole.games)
    assert reopened(session).campaign.bundle() == whole == codec.loads(codec.dumps(whole), Bundle)


def test_undo_and_redo_have_no_limit_and_survive_a_restart(library):
    session, decisions = begun(library, 0, 3, Dealer.TABLE)
    for decision in decisions:
        session.decide(decision)
    session.edit_story(2, Story("2026-05-01", "A night to remember"))
    session.decide(
        Decision(
            topics.CURRENT_OATH,
            next(oath for oath in Oath if oath is not session.game.world.oath),
        )
    )
    end = session.campaign.bundle()
    for _ in range(len(decisions) + 1):
        session.undo(session.plan_undo())
    assert not session.can_undo
    session.campaign.folder.unlock()
    session = reopened(session)
    while session.undone:
        session.redo()
    assert session.campaign.bundle() == end


def test_after_a_jump_back_later_answers_are_offered_again(library):
    session = Session(Campaign(library.create(from_new_box("A", Dealer.TABLE))))
    for decision in (
        *WON,
        Decision(topics.OATH, Oath.DEVOTION),
        Decision(topics.BOARDS, (Board.BLUE,)),
        Decision(topics.TABLE, MapTold((Ruler(3, Board.CHANCELLOR),))),
    ):
        session.decide(decision)
    session.undo(session.plan_undo(step=1))
    session.decide(Decision(topics.OATH, Oath.PROTECTION))
    assert (session.undone, session.question(False).default) == ((), ("Blue",))
    session.decide(Decision(topics.BOARDS, ()))
    assert session.question(False).default.rulers == (Ruler(3, Board.CHANCELLOR),)


def test_undo_knows_when_hands_acted_and_offers_an_amended_oath(library):
    session = Session(Campaign(library.create(from_new_box("A", Dealer.TABLE))))
    session.decide(Decision(topics.TRACKING, True))
    moved = {}
    while session.state.step < 6:
        question = session.question(False)
        session.decide(Decision(question.topic, question.default, question.slot))
        moved[question.topic] = bool(put_back(session.plan_undo().events, session.scene(False)))
    assert [topic for topic in moved if moved[topic]] == [
        topics.OATH,
        topics.MAP,
        topics.DRAW,
        topics.REMOVE,
    ]
    session.decide(Decision(topics.OATH, Oath.DEVOTION))
    session.undo(plan := session.plan_undo(step=1))
    assert (len(plan.corrections), session.question(False).default) == (1, Oath.DEVOTION)


def test_undo_does_not_show_the_names_of_the_twelve_again(library):
    played = bundle(0, 1, Dealer.TABLE, tracked=True)
    session, shown = Session(Campaign(library.create(played))), {}
    while session.can_undo:
        session.undo(session.plan_undo())
        shown[session.question(False).topic] = [session.question(s).default for s in (False, True)]
    for topic in (topics.ADDED, topics.REMOVED):
        assert [len(names) for names in shown[topic]] == [0, 6]


def test_the_history_notes_an_undo_after_something_hidden_was_shown(library):
    session = Session(Campaign(library.create(from_new_box("A", Dealer.APP))))
    for decision in WON:
        session.decide(decision)
    for slot, notes in ((1, ()), (2, (SECOND_LOOK,))):
        session.decide(Decision(topics.RULERS, (Ruler(slot, Board.CHANCELLOR),)))
        session.undo(session.plan_undo())
        assert session.journal.notes == notes


@pytest.mark.parametrize("recorded", [True, False])
@pytest.mark.parametrize("seed", range(int(os.environ.get("CAMPAIGNS", 1))))
def test_a_census_makes_the_seed_exact(library, seed, recorded):
    played = bundle(seed, 3, Dealer.TABLE, naming=0.3)
    *_, (_, box) = chronicles(seed, 3, Dealer.TABLE, naming=0.3)
    played = played if recorded else from_unrecorded_box("A", box.game, box.oath)
    session, truth = Session(Campaign(library.create(played))), box.world()
    if not recorded:
        faceup = tuple(slot for slot, site in truth.sites() if site.faceup)
        session.decide(Decision(topics.FACEUP, faceup))
        for task in list(tasks(session.game.world))[1:]:
            session.decide(
                Decision(task.topic, truth.site(task.slot).cards if task.slot else None, task.slot)
            )
        session.decide(Decision(topics.CITIZENS, truth.citizens))
        counts = (len(truth.deck) - 5, len(truth.dispossessed))
        session.decide(Decision(topics.PILE_COUNTS, counts))
    while task := next(tasks(session.game.world), None):
        site = truth.site(task.slot or 1)
        lists = {
            topics.SITE_NAME: (site.name,),
            topics.SITE: site.cards,
            topics.SITE_RELICS: site.relics,
        }
        if task.topic in lists:
            session.decide(Decision(task.topic, lists[task.topic], task.slot))
            continue
        for card in truth.deck if task.topic is topics.IN_DECK else truth.dispossessed:
            if not card.startswith(("Vision of", "Conspiracy")):
                session.decide(Decision(task.topic, (card,)))
    assert unknowns(session.game.world) == 0
    assert list(untrue_claims(reopened(session).game.world, truth)) == []
    session.decide(Decision(topics.DEALER, Dealer.APP))
    assert sorted(session.game.world.deck) == sorted(truth.deck)


def test_ticks_survive_a_restart_and_end_with_their_step(library):
    session = Session(Campaign(library.create(from_new_box("A", Dealer.TABLE))))
    while (question := session.question(False)).topic is not topics.MAP:
        session.decide(question.decision(question.default))
    named = question.decision(("Mine",))
    session.draft(named, 3, session.turn)
    shown = reopened(session).view(spoilers=False)
    assert (shown.ticked, shown.question.default) == (3, ("Mine",))
    session.decide(named)
    assert reopened(session).view(spoilers=False).ticked is None
    session.undo(session.plan_undo())
    assert reopened(session).view(spoilers=False).ticked is None


def test_hands_are_midway_once_they_tick_an_action_of_steps_3_to_8(library):
    session, waits = Session(Campaign(library.create(from_new_box("A", Dealer.TABLE)))), []
    while session.number == 1:
        question = session.question(False)
        assert not session.midway
        if question.acts:
            session.draft(question.decision(question.default), 1, session.turn)
            waits += [session.step] * session.midway
        session.decide(question.decision(question.default))
    assert waits == [3, 4, 5, 6, 7, 8]


@pytest.mark.parametrize("anew", [True, False])
def test_cards_put_back_from_a_rebuilt_deck_blur_the_archive_unless_it_is_redone(library, anew):
    session = Session(Campaign(library.create(from_new_box("A", Dealer.TABLE))))

    def finish(suit):
        while session.number == 1:
            asked = session.question(False)
            session.decide(asked.decision(suit if asked.topic is topics.SUIT else asked.default))

    def named_suits():
        return {SUIT[card] for card in session.game.world.archive if known(card)}

    finish(Suit.DISCORD)
    untouched = named_suits()
    session.undo(session.plan_undo(step=4))
    if anew:
        finish(Suit.HEARTH)
    while session.undone:
        session.redo()
    assert untouched == {Suit.HEARTH, Suit.BEAST, Suit.NOMAD}
    assert named_suits() == (set() if anew else untouched)


def test_the_swap_is_recorded_though_the_answers_part_ways_only_after_step_4(library):
    session = Session(Campaign(library.create(from_new_box("A", Dealer.TABLE))))
    finish(session)
    session.undo(session.plan_undo(step=4))
    while session.step < 6:
        answer(session)
    session.decide(Decision(topics.RELICS, ("Whistle",)))
    finish(session)
    assert [each.topic for each in session.game.chronicle.decisions[-2:]] == [
        topics.SWAPPED,
        topics.REBUILD,
    ]
