"""Giving a record's answers again: what is carried over, what is asked, and what is parked."""

from functools import cache

import pytest
from attrs import evolve

from chronicle_tui.core import chronicle, editing, subjects
from chronicle_tui.core.decisions import Decision, Given
from chronicle_tui.core.oath.losses import Losses
from chronicle_tui.core.oath.terms import Board, Dealer, Oath, Suit, Way
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.revising import Asked, Reach, Record, parked, revise
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import Draw
from chronicle_tui.rulesets.base.box import new_box, unrecorded_box
from tests.support.first_game import ruling
from tests.support.readers import CHANCE

BOX, UNRECORDED = new_box(Dealer.TABLE, CHANCE), unrecorded_box(5, Oath.SUPREMACY)
WOLVES = Decision(topics.SITE, ("Longbows", "Wolves"), slot=1)
RED = {"WINNER": Board.RED, "WAYS": (Way.USURPER,), "PLAYERS": (Board.CHANCELLOR, Board.RED)}


def went_on(record, topic, **given):
    """Up to the question about this topic, with the defaults but for what is given."""
    answers = {topics.WHOLE_MAP: ruling(1, 3), topics.SUIT: Suit.DISCORD}
    answers |= {getattr(topics, name): answer for name, answer in given.items()}
    while (asked := chronicle.ask(record.now)) and asked.topic is not topic:
        record = record.then(asked.decision(answers.get(asked.topic, asked.default)))
    return record


@cache
def start(world):
    return Record((chronicle.begin(world, "a"),), "b")


def before(topic, world=BOX, **given):
    return went_on(start(world), topic, **given)


def place_of(record, topic):
    return next(n for n, each in enumerate(record.given) if each.key[0] is topic)


def changed(record, topic, answer, reach=Reach.AS_BEFORE):
    editable = editing.answer(record, record.given, place_of(record, topic))
    wanted = editable.wanted(record.given, Decision(topic, answer))
    return revise(record, wanted, record.now.lost, reach)


def at_work(record, answer):
    return evolve(record, begun=record.giving(chronicle.ask(record.now).decision(answer)))


def test_nothing_comes_before_the_winner():
    with pytest.raises(Refusal, match="starts with its winner"):
        start(BOX).after(WOLVES)


def test_only_what_nobody_chose_and_was_no_surprise_follows_the_record():
    def expected(record):
        return {each.key[0] for each in record.given if each.about == subjects.AS_EXPECTED}

    found = {topics.BOARDS, topics.MAP, topics.DRAW, topics.REMOVE, topics.REBUILD}
    assert expected(before(None)) == found | {topics.TOP_UP, topics.PACK}
    assert topics.REBUILD not in expected(before(None, REBUILD=(40,)))
    assert before(topics.OATH).giving(WOLVES) == Given(WOLVES, 1, "", correction=True)


def test_a_finding_drops_what_was_found_before_and_a_choice_drops_nothing():
    record = at_work(before(topics.DRAW), Draw.HEAL)
    suit = record.given[-1]
    record = evolve(record, parked=(record.begun, suit))
    assert record.without_earlier(suit.key) == record
    assert record.without_earlier(record.begun.key) == evolve(record, parked=(suit,), begun=None)
    assert record.without_earlier((topics.REMOVE, 0)) == record


def test_each_reach_goes_as_far_as_it_says():
    record = before(topics.REMOVE)
    wanted = record.given[: place_of(record, topics.SUIT)]
    for reach in (Reach.EXACTLY, Reach.ONWARD):
        assert revise(record, wanted, Losses(), reach).given == wanted
    asked = revise(record, wanted, Losses(), Reach.AS_BEFORE)
    assert (asked.question.topic, asked.record.given, asked.waiting) == (topics.SUIT, wanted, ())
    assert editing.raised(asked) == editing.Editable(asked.record.now, asked.question, len(wanted))
    offered = evolve(record, parked=record.given[len(wanted) :][:1])
    assert revise(offered, wanted, Losses(), Reach.AS_BEFORE) == record
    assert revise(offered, wanted, Losses(), Reach.ONWARD).parked == offered.parked
    assert revise(offered, (), Losses(), Reach.AS_BEFORE).record.parked == offered.parked


@pytest.mark.parametrize("reach", Reach)
@pytest.mark.parametrize("taken_back", [False, True])
def test_a_parked_correction_returns_unless_it_was_taken_back_or_the_reach_is_exact(
    reach, taken_back
):
    record = before(topics.REMOVE)
    waiting = evolve(record.giving(WOLVES), taken_back=taken_back)
    new = revise(evolve(record, parked=(waiting,)), record.given, Losses(), reach)
    after = new.given[len(record.given) :], new.parked
    stays = reach is Reach.EXACTLY or taken_back
    assert after == (((), (waiting,)) if stays else ((waiting,), ()))


def test_corrections_keep_their_places_among_the_answers():
    record = before(topics.SUIT).then(WOLVES)
    record = went_on(record, topics.REMOVE).then(evolve(WOLVES, answer=("Tents",)))
    for reach in Reach:
        new = changed(record, topics.OATH, Oath.DEVOTION, reach)
        assert [each.key for each in new.given] == [each.key for each in record.given]
        assert (new.now.world.site(1).cards, new.parked) == (("Tents",), ())


def test_a_change_within_the_open_step_asks_its_way_back_to_where_the_record_was():
    for record in (before(topics.MAP), at_work(before(topics.MAP), ("Mine",))):
        wanted = record.given[: place_of(record, topics.BUILD)]
        new = revise(record, wanted, Losses(), Reach.AS_BEFORE)
        assert isinstance(new, Asked) is bool(record.begun)
    new = changed(before(topics.MAP), topics.WHOLE_MAP, ruling(1))
    assert chronicle.ask(new.now).topic is topics.MAP


def test_what_hands_have_begun_is_carried_while_it_is_about_the_same_thing():
    record = at_work(before(topics.MAP), ("Mine",))
    assert changed(record, topics.OATH, Oath.DEVOTION).begun == record.begun
    record = at_work(before(topics.DRAW), Draw.ADD)
    assert changed(record, topics.SUIT, Suit.BEAST).at_work_on == record.at_work_on
    guess = before(topics.DRAW, UNRECORDED)
    guess = at_work(guess, chronicle.ask(guess.now).default)
    assert changed(guess, topics.OATH, Oath.DEVOTION).begun == guess.begun
    assert changed(guess, topics.SUIT, Suit.BEAST).begun is None
    healing = at_work(guess, Draw.HEAL)
    assert changed(healing, topics.SUIT, Suit.BEAST).at_work_on == healing.at_work_on


def test_a_finding_that_no_longer_applies_gives_way_to_the_record_and_is_parked():
    record = before(topics.REMOVE, DRAW=Draw.HEAL, HEAL_COUNT=(0,))
    new = changed(record, topics.SUIT, Suit.BEAST)
    assert new.now.picked(topics.DRAW) is Draw.ADD
    assert record.given[place_of(record, topics.DRAW)] in new.parked
    assert changed(new, topics.SUIT, Suit.DISCORD).now.picked(topics.DRAW) is Draw.HEAL


def test_who_played_stays_on_record_when_the_new_winner_is_not_asked_it():
    record = before(topics.OFFER, **RED)
    players = record.given[place_of(record, topics.PLAYERS)]
    wanted = (*before(topics.BOARDS).given, players)
    assert revise(record, wanted, Losses(), Reach.ONWARD).now.players == RED["PLAYERS"]


def test_losses_are_replayed_from_the_start():
    record, lost = before(None), Losses(suits=(Suit.HEARTH,))
    new = revise(record, record.given, lost, Reach.EXACTLY)
    assert (new.now.lost, new.now.decisions) == (lost, record.now.decisions)


def test_only_the_last_word_on_each_subject_is_worth_parking():
    def vow(oath, about):
        return Given(Decision(topics.OATH, oath), 1, about)

    last, earlier, other = vow(Oath.PEOPLE, "a"), vow(Oath.DEVOTION, "a"), vow(Oath.PEOPLE, "b")
    assert parked((last, earlier, other, vow(Oath.PEOPLE, subjects.AS_EXPECTED)), ()) == (
        *(last, other),
    )
    assert parked((earlier, other), (last,)) == (other,)
    assert parked((earlier,), (evolve(last, correction=True),)) == (earlier,)
    made = Given(WOLVES, 6, "site 1", correction=True)
    moved = evolve(made, decision=evolve(WOLVES, slot=2))
    unplaced = [evolve(each, about="") for each in (made, moved)]
    assert parked((moved, moved), ()) == (moved,) and parked((moved,), (made,)) == ()
    assert parked(unplaced, unplaced[:1]) == (unplaced[1],)


def test_a_correction_follows_its_site_and_lapses_with_it():
    record = before(topics.REMOVE).then(Decision(topics.SITE, ("Taming Charm", "Wolves"), slot=2))
    assert changed(record, topics.WHOLE_MAP, ruling(3)).given[-1].decision.slot == 1
    assert changed(record, topics.WHOLE_MAP, ruling(1)).parked[0] == record.given[-1]


def test_an_answer_is_edited_from_what_was_said_and_is_no_longer_in_doubt():
    record = before(None, UNRECORDED)
    for place, given, decision, _ in editing.listed(record):
        asked = editing.answer(record, record.given, place).question
        assert (asked.key, asked.default, asked.unsure) == (given.key, decision.answer, "")
    assert any(chronicle.ask(state).unsure for state in record.states[:-1])
    assert topics.PACK not in [given.key[0] for _, given, _, _ in editing.listed(record)]


def test_a_question_that_is_asked_again_starts_from_the_last_legal_word_on_it():
    asked = evolve(chronicle.ask(before(topics.OATH).now), unsure="Look.")
    said = [Given(WOLVES), *(Given(asked.decision(e)) for e in (Oath.DEVOTION, Oath.SUPREMACY))]
    assert subjects.offering(asked, said) == evolve(asked, default=Oath.DEVOTION, unsure="")
    assert subjects.offering(asked, said[::-1]) == subjects.offering(asked, ()) == asked


def test_a_fact_is_told_at_the_last_moment_at_which_it_can_be():
    record = before(topics.REMOVE)
    facts = {each.question.key: each for each in editing.facts(record)}
    assert (facts[WOLVES.key].state, facts[WOLVES.key].place) == (record.now, len(record.given))
    assert (topics.PLAYERS, 0) in facts
    assert (topics.PLAYERS, 0) not in [
        e.question.key for e in editing.facts(before(topics.MAP, **RED))
    ]


def test_a_correction_that_is_refused_now_is_parked():
    record = before(topics.REMOVE)
    illegal = Given(evolve(WOLVES, answer=("Whistle",)), record.now.step, correction=True)
    new = revise(record, (*record.given, illegal), Losses(), Reach.ONWARD)
    assert new == evolve(record, parked=(illegal,))


def test_the_map_is_one_answer_wherever_it_stands_and_however_it_was_told():
    whole = before(topics.BUILD)
    assert changed(whole, topics.WHOLE_MAP, ruling(1)).given[-1].decision.answer == ruling(1)
    record = before(topics.WHOLE_MAP).then(Decision(topics.RULERS, ruling(1).rulers))
    record = went_on(record, topics.SUIT).then(WOLVES)
    place = place_of(record, topics.RULERS)
    listed = {each[0]: each[1:] for each in editing.listed(record)}
    assert listed[place][1].topic is topics.WHOLE_MAP
    assert listed[len(record.given) - 1] == (record.given[-1], WOLVES, record.now)
    editable = editing.answer(record, record.given, place)
    assert (editable.question.default.rulers, editable.place) == (
        ruling(1).rulers,
        place_of(record, topics.BUILD),
    )
    wanted = editable.wanted(record.given, Decision(topics.WHOLE_MAP, ruling(3)))
    assert wanted[place].decision.answer == ruling(3) and topics.RULERS not in [
        e.key[0] for e in wanted
    ]
    fix = editing.answer(record, record.given, len(record.given) - 1)
    assert (fix.state, fix.question.default) == (record.states[-2], WOLVES.answer)
