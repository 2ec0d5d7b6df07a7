"""Names are carried back wherever that is certain, and nowhere else."""

import os
from functools import cache

import pytest
from attrs import evolve

from chronicle_tui.core import view
from chronicle_tui.core.game import Game
from chronicle_tui.core.oath.cards import SOME_SITE, known
from chronicle_tui.core.oath.terms import Dealer
from chronicle_tui.history import chronicler, timeline
from chronicle_tui.history.hindsight import with_hindsight
from chronicle_tui.history.lives import moments
from chronicle_tui.history.wording import comparison_lines
from chronicle_tui.rulesets.base.cards import SITES
from tests.words import truth
from tests.words.claims import CLAIMS

SEEDS = range(int(os.environ.get("CAMPAIGNS", 2)))


@cache
def campaign(seed):
    return truth.campaign(seed, 10, Dealer.TABLE, 1, naming=0.3, skipping=0.3 * (seed % 2))


def shown(games):
    return timeline.shown(games, spoilers=False)


def names(entries):
    """By game, and whether as play ended: each map's names."""
    maps = {(e.number, False): e.game.world.map for e in entries}
    maps |= {(e.number, True): e.ended.map for e in entries if e.ended}
    return {when: [site.name for site in sites] for when, sites in maps.items()}


def recorded(games):
    return names(timeline.timeline([view.game(game, spoilers=False) for game in games]))


def ever_named(name, number, told, truths):
    """Whether anybody names this cardboard, from the end of this game until it leaves."""
    while number in truths:
        if name in told[number, True]:
            return True
        if name not in truths[number].kept:
            return False
        number += 1
        if name in told[number, False]:
            return True
    return False


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_a_site_has_its_true_name_exactly_if_it_was_faceup_and_is_named_before_it_leaves(seed):
    games, truths = campaign(seed)
    told, entries = recorded(games), shown(games)
    assert names(entries) != told
    for entry in entries[:-1]:
        real, number = truths[entry.number], entry.number
        for ours, spot in zip(entry.ended.map, real.ended, strict=True):
            named = ours.faceup and ever_named(spot.name, number, told, truths)
            assert ours.name == (spot.name if named else SOME_SITE)
        for ours, site in zip(entry.game.world.map, real.start.map, strict=True):
            named = site.name in told[number, False] or ever_named(site.name, number, told, truths)
            assert ours.name == (site.name if site.faceup and named else SOME_SITE)
            assert not known(ours.name) or len(ours.relics) >= SITES[site.name].relics
        changes = entry.changes
        for ours, sites in (
            (changes.kept, real.kept),
            (changes.lost, real.lost),
            (changes.new, real.new),
        ):
            assert set(filter(known, ours)) <= sites
        assert changes.kept == tuple(
            entry.after.world.site(f.to).name
            for f in sorted((f for f in entry.after.account.fates if f.to), key=lambda f: f.to)
        )


@pytest.mark.parametrize("seed", SEEDS)
def test_the_drafts_stay_true(seed):
    games, truths = campaign(seed)
    for draft, _ in chronicler.drafts(shown(games)):
        for line in (draft.title, *(line for lines in draft.paragraphs for line in lines)):
            assert CLAIMS[line.claim](truths[draft.number], line.facts), (draft.number, line)


@pytest.mark.parametrize("seed", SEEDS)
def test_slices_that_are_joined_come_to_the_whole(seed):
    games, _ = campaign(seed)
    for cut in range(1, len(games), 3):
        joined = [*shown(games[: cut + 1])[:-1], *shown(games[cut:])]
        assert with_hindsight(joined) == shown(games)


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_is_carried_across_a_gap_or_a_seed(seed):
    games, _ = campaign(seed)
    for cut in range(2, len(games) - 1, 2):
        before = names(shown(games[:cut])).items()
        seeded = Game(games[cut].world, games[cut].previous)
        assert before <= names(shown([*games[:cut], *games[cut + 1 :]])).items()
        assert before <= names(shown([*games[:cut], seeded, *games[cut + 1 :]])).items()


def test_an_unrecorded_map_stays_so_and_its_first_chronicle_learns():
    learnt = 0
    for seed in range(3):
        games, ended = truth.unrecorded_campaign(seed, 3)
        now, told = names(shown(games)), recorded(games)
        assert now[5, False] == [SOME_SITE] * 8
        for name, was, spot in zip(now[5, True], told[5, True], ended[5], strict=True):
            assert name in (was, spot.name)
            learnt += name != was
    assert learnt


@cache
def unnamed():
    """Games up to a build, the slot built at, and another that was kept. Neither has a name."""
    for seed in range(20):
        games, truths = truth.campaign(seed, 4, Dealer.TABLE, 1, naming=0)
        for count, game in enumerate(games[1:], 2):
            kept = [f.to for f in game.account.fates if f.to]
            slots = [n for n in kept if not known(game.world.site(n).name)]
            built = [n for n in slots if game.world.site(n).edifice in truths[count - 1].built]
            if built and len(slots) > 1:
                other = next(n for n in slots if n != built[0])
                return games[:count], built[0], other
    raise AssertionError("No seed gives one.")


def corrected(games, changes):
    world = games[-1].world
    for slot, change in changes.items():
        world = world.with_site(slot, evolve(world.site(slot), **change))
    return [*games[:-1], evolve(games[-1], world=world)]


def test_an_edifices_life_and_chapter_name_the_site_where_it_was_built():
    games, slot, _ = unnamed()
    edifice, number = games[-1].world.site(slot).edifice, games[-2].number
    entries = shown(corrected(games, {slot: {"name": "Great Slum"}}))
    assert "Great Slum" in names(entries)[number, True]
    assert "at the Great Slum" in chronicler.draft(entries, number).text
    built = next(moments(edifice, timeline.sightings(entries)[edifice], entries))
    assert built[0] == number and built[1].endswith("at the Great Slum")


@pytest.mark.parametrize("doubt", ["facedown", "edifice moved"])
def test_a_correction_that_rearranges_the_map_ends_the_trail(doubt):
    games, slot, other = unnamed()
    cards = games[-1].world.site(slot).cards
    changes = {
        "facedown": {slot: {"name": "Great Slum"}, other: {"faceup": False}},
        "edifice moved": {slot: {"name": "Great Slum", "cards": ()}, other: {"cards": cards}},
    }
    now = names(shown(corrected(games, changes[doubt])))
    assert [when for when in now if "Great Slum" in now[when]] == [(games[-1].number, False)]


def test_a_name_that_is_later_contradicted_is_not_carried_back():
    tried = 0
    for seed in SEEDS:
        games, _ = campaign(seed)
        for count in range(3, len(games) + 1):
            so_far, last = games[:count], games[count - 1]
            told, now = recorded(so_far), names(shown(so_far))
            for fate in last.account.fates:
                name = told[count - 1, True][fate.slot - 1]
                if fate.to and now[count - 1, False][fate.slot - 1] == name != SOME_SITE:
                    other = last.world.site_deck[0]
                    after = names(shown(corrected(so_far, {fate.to: {"name": other}})))
                    was = told[count - 1, False][fate.slot - 1]
                    assert after[count - 1, False][fate.slot - 1] == was
                    assert after[count - 1, True] == told[count - 1, True]
                    tried += was != name
    assert tried


def test_a_comparison_guesses_nothing_of_unrecorded_or_unnamed_sites():
    def compared(old, new):
        return dict(comparison_lines(old, new, new.ruleset.history.compare(old, new)))

    old, new = (game.world for game in truth.unrecorded_campaign(0, 1)[0])
    assert compared(old, new) == {"Changes": "unknown, since the map is not recorded for game 5"}
    games, slot, _ = unnamed()
    rows = compared(games[-1].world, corrected(games, {slot: {"name": "Mine"}})[-1].world)
    assert rows["New, or newly named"] == "Mine" and not {"New", "Gone"} & rows.keys()
