"""Telling the record what lies at a site or in a pile. The table is believed."""

import pytest
from attrs import evolve

from chronicle_tui.core.oath.cards import Kind
from chronicle_tui.core.questions import NameCards
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.cards import RELICS
from chronicle_tui.rulesets.base.dealing import fetch
from chronicle_tui.rulesets.base.state import Pile
from chronicle_tui.rulesets.base.steps import facts
from chronicle_tui.rulesets.base.world import Site
from tests.rules.table import Table, by_hand, check, refused, up, won
from tests.support.worlds import world


def test_a_table_may_leave_cards_unnamed_and_may_name_the_site():
    state = Table(by_hand(names={3: "?Site"}, facedown=[3])).state
    check(
        facts.site(state, 3), NameCards, topics.SITE,
        "The top Provinces site: which cards are there now?",
        accepts=(Kind.DENIZEN, Kind.EDIFICE, Kind.SITE), unnamed=True, hidden=True, most=12,
        default=(), slot=3,
        hint="Give every denizen, named or not. The site's name is welcome too.",
    )  # fmt: skip


def test_a_table_is_told_first_why_the_broken_forge_is_asked_about():
    hint = facts.site(Table(by_hand({4: ["Broken Forge"]})).state, 4).hint
    assert hint == "The Broken Forge can flip itself in play. Give every denizen, named or not."


@pytest.mark.parametrize("cards", [("Mine", "Wastes"), ("Great Spire", "Broken Forge")])
def test_a_slot_holds_one_site_and_one_edifice(cards):
    with refused("A slot holds one site, and a site holds one edifice or ruin at most."):
        Table().tell(topics.SITE, cards, 1)


@pytest.mark.parametrize(
    ("cards", "faceup"), [((), False), (("Tents",), True), (("Plains",), True)]
)
def test_a_site_with_cards_or_a_name_is_faceup(cards, faceup):
    table = Table(world(facedown=[1])).tell(topics.SITE, cards, 1)
    assert (table.world.site(1).faceup, table.warnings) == (faceup, [])


def test_an_edifice_that_has_gone_is_warned_of():
    table = Table(world({2: ["Great Spire"]})).tell(topics.SITE, ("Tents",), 2)
    assert table.warnings == ["The record had Great Spire in slot 2. The table is believed."]


def test_a_warning_of_capacity_goes_when_the_site_is_told_again():
    table = won(world({2: ["Great Spire"]})).tell(topics.SITE, (), 2)
    table.tell(topics.SITE, ("Tents", "Keep", "Wolves"), 6)
    assert table.warnings[1:] == ["River in slot 6 is over capacity: 3 cards where 2 fit."]
    assert len(table.tell(topics.SITE, ("Tents",), 6).warnings) == 1


def test_another_name_for_a_faceup_site_is_warned_of():
    table = Table().tell(topics.SITE, ("Mine",), 1)
    assert table.world.site(1) == up("Mine")
    assert table.warnings == ["Mine is in slot 1, though the record didn't have it there."]


def test_a_named_site_leaves_its_other_slot_and_trades_places_only_with_a_faceup_one():
    def names(start):
        table = Table(start).tell(topics.SITE, ("River",), 1)
        assert table.warnings == ["River is in slot 1, though the record didn't have it there."]
        return table.world.site(1).name, table.world.site(6).name

    assert names(world(facedown=[6])) == ("River", "Plains")
    assert names(world()) == ("River", "?Site")
    assert names(by_hand(names={1: "?Site"}, facedown=[6])) == ("River", "?Site")
    assert names(by_hand(facedown=[6])) == ("River", "?Site")


def test_another_name_for_a_facedown_site_is_warned_of_in_words_that_the_gate_can_hide():
    state = facts.name_site(Table(world(facedown=[1])).state, 1, "Mine")
    assert state.events[0].text == "The record didn't have Mine in slot 1. The table is believed."
    assert facts.name_site(state, 1, "?Site") == state


@pytest.mark.parametrize(("step", "relics"), [(0, 2), (1, 0), (6, 0), (7, 2)])
def test_a_site_that_is_named_after_it_was_topped_up_has_its_relics(step, relics):
    state = evolve(Table(by_hand(names={1: "?Site"})).state, step=step)
    named = facts.name_site(state, 1, "Drowned City")
    assert (named.world.site(1).relics, named.events) == (("?Relic",) * relics, ())


def test_naming_a_site_adds_only_the_relics_that_it_lacks():
    def relics(site, name):
        return (
            facts.name_site(Table(by_hand().with_site(1, site)).state, 1, name).world.site(1).relics
        )

    assert relics(up("?Site", relics=("?Relic",)), "Drowned City") == ("?Relic", "?Relic")
    assert relics(up("?Site"), "Plains") == ()
    assert relics(Site(), "Drowned City") == ()


def test_an_unnamed_card_in_a_hidden_pile_is_the_one_that_the_record_has_there():
    start = world(relic_deck=RELICS[:-1]).with_site(2, up("Mine", relics=RELICS[-1:]))
    asked = facts.cards_in(
        Table(start).state,
        topics.SITE_RELICS,
        Pile.SITE_RELICS,
        "Which?",
        (Kind.RELIC,),
        slot=2,
        hidden=True,
    )
    check(
        asked, NameCards, topics.SITE_RELICS, "Which?",
        accepts=(Kind.RELIC,), unnamed=True, hidden=True, default=RELICS[-1:], slot=2,
    )  # fmt: skip
    state = asked.record(Table(start).state, ("Map", "?Relic", "The Grand Scepter"))
    assert state.world.site(2).relics == ("Map", RELICS[-1])


@pytest.mark.parametrize("had", [Pile.DECK, Pile.ARCHIVE, Pile.DISPOSSESSED])
@pytest.mark.parametrize("seen", [Pile.DECK, Pile.ARCHIVE, Pile.DISPOSSESSED])
@pytest.mark.parametrize("recorded", ["Wolves", "?Beast"])
def test_a_card_seen_in_a_pile_with_none_of_its_suit_makes_no_extra_denizen(had, seen, recorded):
    start = by_hand(deck=("Tents", "Elders"), archive=("Keep", "Curfew"), dispossessed=("Tutor",))
    before = Table(start).state.add(had, [recorded])
    after = fetch(before, "Wolves", seen).add(seen, ["Wolves"])
    for pile in (Pile.DECK, Pile.ARCHIVE, Pile.DISPOSSESSED):
        assert len(after.pile(pile)) == len(before.pile(pile))
    assert "Wolves" in after.pile(seen)


def test_an_empty_pile_has_nothing_to_trade_for_a_card_seen_in_it():
    before = Table(by_hand(deck=("Tents", "Wolves"))).state
    assert fetch(before, "Wolves", Pile.DISPOSSESSED).world.deck == ("Tents",)
