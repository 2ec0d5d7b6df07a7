"""Undo, redo and saving, over random legal campaigns."""

import os
import random

import pytest
from attrs import evolve

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session, undo_redo
from chronicle_tui.campaigns.session.commits import SECOND_LOOK
from chronicle_tui.campaigns.starts import from_new_box, from_unrecorded_box
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.game import Story
from chronicle_tui.core.oath.cards import known
from chronicle_tui.core.oath.terms import Board, Dealer, Oath, Suit
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import MapTold, Ruler
from chronicle_tui.rulesets.base.cards import SUIT
from chronicle_tui.rulesets.base.census import tasks
from chronicle_tui.rulesets.base.reconstruction import unknowns
from chronicle_tui.storage import codec
from chronicle_tui.storage.folder import Folder
from chronicle_tui.storage.records import Bundle
from tests.support.campaigns import bundle, chronicles
from tests.support.first_game import left_to_do, make_moves
from tests.support.laptop import can_undo, finish, redo_all, undo_to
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


@pytest.mark.slow
@pytest.mark.usefixtures("remembering")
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
            undo_redo.undo(session)
            assert standing(session) == standing(reopened(session))
            assert session.state.decisions == before[0].decisions
            undo_redo.redo(session)
            assert standing(session) == after == standing(reopened(session))
    whole = session.campaign.bundle()
    assert any("healed" in str(game.chronicle).lower() for game in whole.games)
    assert reopened(session).campaign.bundle() == whole == codec.loads(codec.dumps(whole), Bundle)


@pytest.mark.slow
@pytest.mark.usefixtures("remembering")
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
        undo_redo.undo(session)
    assert not can_undo(session)
    session.campaign.folder.unlock()
    session = reopened(session)
    redo_all(session)
    assert session.campaign.bundle().games == end.games


def test_after_a_jump_back_later_answers_are_offered_again(library):
    session = Session(Campaign(library.create(from_new_box("A", Dealer.TABLE))))
    for decision in (
        *WON,
        Decision(topics.OATH, Oath.DEVOTION),
        Decision(topics.BOARDS, (Board.BLUE,)),
        Decision(topics.WHOLE_MAP, MapTold((Ruler(3, Board.CHANCELLOR),))),
    ):
        session.decide(decision)
    undo_to(session, 1)
    session.decide(Decision(topics.OATH, Oath.PROTECTION))
    assert (session.journal.undone, session.question(False).default) == ((), ("Blue",))
    session.decide(Decision(topics.BOARDS, ()))
    assert session.question(False).default.rulers == (Ruler(3, Board.CHANCELLOR),)


def test_undo_does_not_show_the_names_of_the_twelve_again(library):
    played = bundle(0, 1, Dealer.TABLE, tracked=True)
    session, shown = Session(Campaign(library.create(played))), {}
    while can_undo(session):
        undo_redo.undo(session)
        shown[session.question(False).topic] = [session.question(s).default for s in (False, True)]
    for topic in (topics.ADDED, topics.REMOVED):
        assert [len(names) for names in shown[topic]] == [0, 6]


def test_the_history_notes_an_undo_after_something_hidden_was_shown(library):
    session = Session(Campaign(library.create(from_new_box("A", Dealer.APP))))
    for decision in WON:
        session.decide(decision)
    for slot, notes in ((1, ()), (2, (SECOND_LOOK,))):
        session.decide(Decision(topics.RULERS, (Ruler(slot, Board.CHANCELLOR),)))
        undo_redo.undo(session)
        assert session.journal.notes == notes


@pytest.mark.slow
@pytest.mark.usefixtures("remembering")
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
    named, whole = question.decision(("Mine",)), left_to_do(session)
    session.drafts.draft(named, 3, session.turn)
    again = reopened(session)
    assert (left_to_do(again), again.question(False).default) == (whole[3:], ("Mine",))
    session.decide(named)
    assert reopened(session).journal.tables == ()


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
    undo_to(session, 4)
    if anew:
        make_moves(session)
        finish(Suit.HEARTH)
    redo_all(session)
    assert untouched == {Suit.HEARTH, Suit.BEAST, Suit.NOMAD}
    assert named_suits() == (set() if anew else untouched)


def test_the_swap_is_recorded_though_the_answers_are_given_again_unchanged(library):
    session = Session(Campaign(library.create(from_new_box("A", Dealer.TABLE))))
    finish(session)
    undo_to(session, 4)
    make_moves(session)
    finish(session)
    assert reopened(session).game.chronicle.lost.deck
