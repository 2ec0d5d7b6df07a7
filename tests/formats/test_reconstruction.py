"""A world that had to be guessed is a legal one."""

import os
import re
from hashlib import sha256

import pytest
from attrs import evolve

from chronicle_tui.core.chance import Chance
from chronicle_tui.core.game import Game
from chronicle_tui.core.oath.terms import Dealer, Oath, Suit
from chronicle_tui.rulesets.base.audit import problems
from chronicle_tui.rulesets.base.box import new_box, unrecorded_box
from chronicle_tui.rulesets.base.box_list import checklist
from chronicle_tui.rulesets.base.cards import ADVISER_ONLY, DENIZENS, SITES, SUIT
from chronicle_tui.rulesets.base.reconstruction import dealt_by_app, reconstructed
from chronicle_tui.rulesets.base.seeds.search import read_seeds
from chronicle_tui.rulesets.base.seeds.writer import write_seed
from chronicle_tui.rulesets.base.world import Site
from tests.support.campaigns import chronicles
from tests.support.player import untrue_claims

UNRECORDED = unrecorded_box(5, Oath.DEVOTION)


def with_unnamed_cards(counts):
    sites = tuple(Site(faceup=True, cards=("?Denizen",) * count) for count in counts)
    return evolve(UNRECORDED, map=sites, deck=UNRECORDED.deck[sum(counts) :], mapped=True)


def assert_legal(record, chance):
    text, warnings = write_seed("A", Game(record), chance)
    (seed,) = read_seeds(text)
    world = seed.game.world
    assert seed.warnings == tuple(problems(record))  # the table itself may be odd
    assert not [warning for warning in warnings if "three cards" in warning]
    for site, recorded in zip(world.map, record.map, strict=True):
        if recorded.name not in SITES:
            assert len(site.relics) == (site.relics_due if site.faceup else 0)
        assert not ADVISER_ONLY.intersection(site.cards).difference(recorded.cards)
    lines = dict(checklist(record, chance))["The map"]
    for line, site in zip(lines, world.map, strict=True):
        side = "faceup" if site.faceup else "facedown"
        assert re.match(rf"Slot \d: {site.name}( \(guess\))?, {side}", line)
        assert all(card in line for card in (*site.cards, *site.relics))


@pytest.mark.parametrize("seed", range(int(os.environ.get("CAMPAIGNS", 1))))
def test_a_tables_seed_and_checklist_are_legal_and_fit_the_record(seed):
    options = {"naming": seed % 3 / 3, "skipping": seed % 2 / 2}
    for states, _ in chronicles(seed, 6, Dealer.TABLE, **options):
        record, chance = states[-1].world, Chance(str(seed), states[-1].world.game)
        assert_legal(record, chance)
        assert list(untrue_claims(record, reconstructed(record, chance))) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "record",
    [UNRECORDED, with_unnamed_cards([1] * 8), with_unnamed_cards([2, 2, 1, 3, 3, 3, 3, 3])],
    ids=["unrecorded", "one card each", "crowded"],
)
def test_guessed_sites_have_room_and_relics(record):
    for secret in range(8):
        assert_legal(record, Chance(str(secret), 5))


def test_salt_the_earth_is_never_guessed_onto_a_site_that_it_would_crowd():
    first = tuple(card for card in DENIZENS[:54] if SUIT[card] is Suit.DISCORD)
    record = evolve(UNRECORDED, deck=(*first, *UNRECORDED.deck[len(first) + 6 :]))
    for slot in (1, 3, 6):
        record = record.with_site(slot, Site(faceup=True, cards=("?Discord",) * 2))
    for secret in range(15):
        assert_legal(record, Chance(str(secret), 5))


def test_the_checklist_marks_a_site_that_it_turned_up():
    assert "(guess), faceup (guess)" in dict(checklist(UNRECORDED, Chance("", 5)))["The map"][0]


def test_the_dealer_deals_what_it_dealt_when_it_was_released():
    chance = Chance("secret", 5)
    records = (UNRECORDED, with_unnamed_cards([2, 2, 1, 3, 3, 3, 3, 3]))
    worlds = [new_box(Dealer.APP, chance), *(dealt_by_app(each, chance) for each in records)]
    cards = "|".join(card for world in worlds for card in world.everything)
    assert sha256(cards.encode()).hexdigest()[:16] == "a301228814e5f1e6"
