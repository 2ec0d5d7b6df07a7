"""The way in: stale answers, house rules, corrections, names and piles."""

import csv
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chronicle_tui.core import chronicle
from chronicle_tui.core.chance import Chance
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.events import RuleBent
from chronicle_tui.core.oath import names
from chronicle_tui.core.oath.cards import Kind
from chronicle_tui.core.oath.piles import take, without
from chronicle_tui.core.oath.terms import Board, Dealer, Oath
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.base import cards, topics
from chronicle_tui.rulesets.base.answers import Build, Ruler
from chronicle_tui.rulesets.base.box import unrecorded_box
from chronicle_tui.rulesets.base.cards import CATALOGUE, descriptions
from chronicle_tui.rulesets.base.checklists.sites import safe_moves
from chronicle_tui.rulesets.base.seeds.layout import CARD_OF, SITE_OF
from tests.support.worlds import WON, event, world


def after(start, *decisions):
    state = chronicle.begin(start, "secret")
    for decision in decisions:
        state = chronicle.decide(state, decision).state
    return state


def up_to(state, topic):
    while (question := chronicle.ask(state)).topic is not topic:
        state = chronicle.decide(state, question.decision(question.default)).state
    return state


def test_a_stale_answer_is_dropped():
    with pytest.raises(chronicle.Stale):
        chronicle.decide(after(world(), *WON), Decision(topics.OATH, Oath.DEVOTION), turn=1)


def test_a_house_rule_overrides_a_refusal_and_is_noted():
    state = after(world(), *WON, Decision(topics.OATH, Oath.SUPREMACY, house_rule=True))
    assert state.world.oath is Oath.SUPREMACY
    assert ", though: " in event(state, RuleBent).text


def test_no_house_rule_makes_a_second_copy_of_an_edifice():
    state = after(world({1: ["Tents"], 2: ["Broken Forge"]}), *WON)
    with pytest.raises(Refusal, match="on the map"):
        chronicle.decide(
            up_to(state, topics.BUILD), Decision(topics.BUILD, Build(1, "Tents"), house_rule=True)
        )


def test_a_correction_that_voids_a_choice_has_it_asked_again():
    state = after(
        world({1: ["Tents"]}), *WON, Decision(topics.RULERS, (Ruler(1, Board.CHANCELLOR),))
    )
    state = chronicle.decide(
        up_to(state, topics.BUILD), Decision(topics.BUILD, Build(1, "Tents"))
    ).state
    state = chronicle.decide(state, Decision(topics.SITE, ("Scouts",), 1)).state
    assert chronicle.ask(state).topic is topics.BUILD


def test_naming_a_site_later_accounts_for_its_relics():
    start = unrecorded_box(4, Oath.DEVOTION)
    for decision in (
        Decision(topics.FACEUP, (1,)),
        Decision(topics.SITE_NAME, ("Drowned City",), 1),
    ):
        start, _ = chronicle.correct(start, "", decision)
    assert (len(start.site(1).relics), len(start.relic_deck)) == (2, 18)
    assert not start.mapped  # step 3 must still ask where edifices stand


def test_a_corrected_site_loses_its_capacity_warning():
    crowded, fitting = (Decision(topics.SITE, cards.DENIZENS[:n], 6) for n in (3, 2))
    assert [
        len(after(world(), *WON, *told).events) for told in ([crowded], [crowded, fitting])
    ] == [1, 0]


def test_counting_the_archive_tells_the_dispossessed():
    start = unrecorded_box(4, Oath.DEVOTION)
    assert start.scene().counts.dispossessed is None
    counted, _ = chronicle.correct(start, "", Decision(topics.ARCHIVE_COUNTS, (21,) * 6))
    assert counted.scene().counts.dispossessed == 18


def test_the_app_cannot_deal_unknown_cards():
    with pytest.raises(Refusal, match="census"):
        chronicle.correct(unrecorded_box(4, Oath.DEVOTION), "", Decision(topics.DEALER, Dealer.APP))


@given(st.data())
def test_taking_from_a_pile_never_claims_too_much(data):
    real = data.draw(
        st.lists(st.sampled_from(cards.DENIZENS[:14]), min_size=1, max_size=5, unique=True)
    )
    record = tuple(data.draw(st.sampled_from(descriptions(card))) for card in real)
    leaving = data.draw(st.sampled_from(real))
    rest = take(record, data.draw(st.sampled_from(descriptions(leaving))), CATALOGUE)
    assert any(
        all(claim in descriptions(card) for claim, card in zip(rest, order, strict=True))
        for order in permutations(without(real, [leaving]))
    )


@given(st.permutations(range(1, 9)), st.sets(st.integers(1, 8)))
def test_no_move_lands_on_an_occupied_slot(targets, slots):
    wanted = {slot: targets[slot - 1] for slot in slots}
    table = {slot: slot for slot in slots}
    for source, target in safe_moves(wanted):
        assert target not in table
        table[target] = table.pop(source)
    assert table == {to: slot for slot, to in wanted.items()}


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("imperial seat", "The Tribunal"),
        ("squires", "Herald"),
        ("witchs bargain", "Witch's Bargain"),
        ("witch’s", "Witch's Bargain"),
        ("lóngbows", "Longbows"),
        ("lnogbows", "Longbows"),
        ("alchemsit", "Alchemist"),
        ("old oak", "The Old Oak"),
        ("troupe", "Acting Troupe"),
        ("way", "Wayside Inn"),
    ],
)
def test_the_picker_forgives(typed, card):
    assert names.search(CATALOGUE, typed, (Kind.DENIZEN, Kind.SITE))[0] == card


def test_the_apps_chance_is_the_same_on_every_python():
    assert Chance("secret", 1).shuffled("deck", "abcdef") == tuple("acfebd")


def test_the_catalogue_matches_the_reference(shared):
    def rows(name):
        with (shared / "catalogue" / f"{name}.csv").open(encoding="utf-8") as file:
            return list(csv.DictReader(file))

    for row in (*rows("denizens"), *rows("visions"), *rows("relics")[:-1]):
        assert CARD_OF[int(row["save_id"])] == row["name"]
        assert cards.SUIT.get(row["name"]) == row.get("suit")
    for row in rows("edifices"):
        assert CARD_OF[int(row["ruined_save_id"])] == row["ruined_name"]
    for row in rows("sites"):
        facts = (row[key] for key in ("capacity", "relics", "starting_favor", "starting_secrets"))
        assert cards.SITES[SITE_OF[int(row["save_id"])]] == tuple(map(int, facts))
