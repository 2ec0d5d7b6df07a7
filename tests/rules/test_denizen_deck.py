"""The Denizen Deck with the base game."""

import pytest
from attrs import evolve

from chronicle_tui.core import chronicle, view
from chronicle_tui.core.chance import Chance
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.events import OathVowed, one
from chronicle_tui.core.game import Game
from chronicle_tui.core.moves import moves
from chronicle_tui.core.oath.cards import Kind
from chronicle_tui.core.oath.piles import without
from chronicle_tui.core.oath.terms import Dealer, Oath, Suit
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.base import order, topics
from chronicle_tui.rulesets.base.audit import mended, problems
from chronicle_tui.rulesets.base.box import new_box, unrecorded_box
from chronicle_tui.rulesets.base.cards import CATALOGUE, DENIZENS, RELICS, only, suit_only
from chronicle_tui.rulesets.base.events import ArchiveHealed
from chronicle_tui.rulesets.base.seeds.search import read_seeds
from chronicle_tui.rulesets.base.seeds.writer import write_seed
from chronicle_tui.rulesets.base.steps.s4_add_six_cards import adviser_suits
from tests.rules.table import by_hand, legal, refused, told, won
from tests.support.campaigns import chronicles
from tests.support.player import untrue_claims
from tests.support.worlds import IMPERIAL, played, world

PACK = "denizen-deck"
PACK_CARDS = CATALOGUE.packs[PACK].denizens


def with_pack(start=None, *in_deck):
    """Those cards of the pack have traded places with the last of the world deck."""
    start = (start or world()).with_pack(PACK)
    gone = only(Kind.DENIZEN, start.deck)[-len(in_deck) :] if in_deck else ()
    deck, archive = without(start.deck, gone), without(start.archive, in_deck)
    return evolve(start, deck=(*in_deck, *deck), archive=(*archive, *gone))


@pytest.mark.parametrize("dealer", Dealer)
def test_a_new_archive_has_34_of_each_suit_and_the_world_stays_as_it_was(dealer):
    plain, box = (new_box(dealer, Chance("secret", 0), packs) for packs in ((), (PACK,)))
    assert box.scene().stacks.suits == (34,) * 6
    assert evolve(box, archive=(), packs=()) == evolve(plain, archive=())
    assert list(problems(box)) == []


def test_a_box_in_mid_campaign_counts_its_dispossessed_from_258():
    box = unrecorded_box(5, Oath.PEOPLE, (PACK,))
    counted, _ = chronicle.correct(box, "", Decision(topics.ARCHIVE_COUNTS, (30,) * 6))
    assert len(counted.dispossessed) == 258 - 54 - 180


def test_a_lost_card_of_the_pack_is_missed_and_mended():
    short = evolve(with_pack(), archive=with_pack().archive[:-1])
    assert [line[:26] for line in problems(short)] == ["Missing denizens: 1 of 258"]
    assert mended(short)[0] == with_pack()


def test_the_archive_heals_at_the_twelfth_chronicle_and_no_card_is_lost():
    now, healed, came = new_box(Dealer.APP, Chance("secret", 0), (PACK,)), [], set()
    for _ in range(13):
        table = won(now).to_step(order.FINISHED)  # always the same suit
        healed += [now.game] * any(isinstance(each, ArchiveHealed) for each in table.events)
        now = table.world
        came |= {*now.denizens}
        assert sorted(only(Kind.DENIZEN, now.everything)) == sorted((*DENIZENS, *PACK_CARDS))
    assert healed == [12]
    assert came.intersection(PACK_CARDS)


@pytest.mark.parametrize(
    ("faceup", "facedown", "suits"),
    [
        (["Pledge to Discord", "Marriage", "Wayside Inn"], [], (Suit.DISCORD,)),
        (["Marriage", "Tents"], ["Pledge to Discord"], (Suit.HEARTH,)),
        (["Watchdog", "Tents"], [], (Suit.HEARTH, Suit.NOMAD)),
    ],
)
def test_pledge_to_discord_makes_every_faceup_adviser_discord(faceup, facedown, suits):
    table = won(with_pack()).to_step(order.ADD).say(tuple(faceup), tuple(facedown))
    assert adviser_suits(table.state) == suits


def test_a_table_is_reminded_of_the_pledge_only_with_the_pack():
    hints = [won(w).until(topics.SUIT).asked.hint for w in (by_hand(), with_pack(by_hand()))]
    assert ["Pledge to Discord" in hint for hint in hints] == [False, True]


def test_the_oath_that_stood_last_is_the_one_barred():
    table = won(with_pack())
    assert (table.asked.topic, table.asked.default) == (topics.OATH_AT_END, None)
    assert Oath.SUPREMACY in legal(table.say(Oath.DEVOTION).asked)
    assert Oath.DEVOTION not in legal(table.asked)
    assert table.say(Oath.SUPREMACY).event(OathVowed).old is Oath.DEVOTION


@pytest.mark.parametrize("start", [world(), evolve(with_pack(), game=1)])
def test_nobody_is_asked_about_an_oath_that_no_card_could_change(start):
    assert won(start).asked.topic is topics.OATH
    with refused("oath_at_end: no card that can change the oath was in this world."):
        played(start, f'{IMPERIAL}oath_at_end = "The People"')


@pytest.mark.parametrize(
    "text",
    [f'{IMPERIAL}advisers = ["True Oath"]\n', IMPERIAL.replace("Devotion", "Supremacy")],
    ids=["in sight", "vowed again"],
)
def test_a_file_must_say_which_oath_stood_last_where_that_is_in_doubt(text):
    start = with_pack(None, "True Oath")
    with pytest.raises(Refusal, match="oath_at_end"):
        played(start, text)
    assert (
        one(played(start, f'{text}oath_at_end = "People"').happened, OathVowed).old is Oath.PEOPLE
    )


def test_the_cards_that_bury_are_named_where_the_deck_would_be_counted():
    asked = won(with_pack()).until(topics.UNDISTURBED).asked
    assert asked.hint.startswith("Bed of Roots, Hunger, Forest Warden and Honor Guard do")


def test_the_app_asks_for_the_relics_where_catacombs_stand():
    table = won(with_pack(None, "Catacombs")).to_step(order.MAP).say(told([1], {1: ["Catacombs"]}))
    table.until(topics.SITE_RELICS).say(("?Relic",)).to_step(order.FINISHED)
    assert table.world.site(1).relics == (RELICS[4],)  # the first beneath the Reliquary's


def test_hands_shuffle_discarded_relics_in_with_the_losers():
    state = won(with_pack(by_hand())).to_step(order.PACK).state
    lines = [
        each.line for each in moves(state.ruleset.table(2), view.goal(state, None, False)).actions
    ]
    assert any("losers' relics" in line and "discarded in play" in line for line in lines)


def test_a_card_of_a_pack_that_is_not_in_is_refused_by_name():
    with pytest.raises(
        Refusal, match=r"^Watchdog is from the Denizen Deck.*expand CAMPAIGN denizen"
    ):
        won().to_step(order.ADD).say(("Watchdog",))
    with pytest.raises(Refusal, match=r"^build: Watchdog is from the Denizen Deck"):
        played(world(), f'{IMPERIAL}build = "watchdog"')


def test_the_nearest_seed_has_the_same_suits_in_the_same_places():
    start = with_pack(None, "Watchdog", "Bog", "Glamor")
    table = won(start).to_step(order.MAP).say(told([1], {1: ["Watchdog"]})).to_step(order.FINISHED)
    text, _ = write_seed("Ours", Game(table.world), Chance("secret", 3))
    (seed,) = read_seeds(text)
    assert seed.warnings == ()
    for pile in (lambda w: w.deck, lambda w: w.dispossessed, lambda w: w.on_map):
        assert list(map(suit_only, pile(seed.game.world))) == list(
            map(suit_only, pile(table.world))
        )


@pytest.mark.slow
@pytest.mark.parametrize(("naming", "tracked"), [(0.0, False), (0.6, False), (1.0, True)])
def test_a_tables_record_of_a_box_with_the_pack_claims_nothing_untrue(naming, tracked):
    for states, box in chronicles(1, 14, Dealer.TABLE, naming, tracked, packs=(PACK,)):
        assert list(untrue_claims(states[-1].world, box.world())) == []
