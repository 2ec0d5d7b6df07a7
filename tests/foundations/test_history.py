"""The history of a campaign of New Foundations."""

import random
import re
from functools import cache

import pytest
from attrs import evolve

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.demo import samples
from chronicle_tui.core.game import Game, Player, Recalled, Story, next_game
from chronicle_tui.core.oath.terms import Oath, Suit, Way
from chronicle_tui.history import chronicler, timeline
from chronicle_tui.history.book.html import html
from chronicle_tui.history.book.markdown import markdown
from chronicle_tui.history.book.slip import slip
from chronicle_tui.history.eras import standings
from chronicle_tui.history.lives import life
from chronicle_tui.history.people import people, reigns
from chronicle_tui.history.previously import previously
from chronicle_tui.history.share.message import message
from chronicle_tui.history.share.picture import png
from chronicle_tui.history.share.recap import recap
from chronicle_tui.history.wording import entry_facts, reign_began, reign_ended, reign_heading
from chronicle_tui.rulesets.foundations import box, topics
from chronicle_tui.rulesets.foundations.world import End
from chronicle_tui.storage.records import Bundle, Head
from chronicle_tui.ui.screens.closing import Closing
from tests.foundations.table import (
    BLUE,
    FIRST_GAME,
    PINK,
    PLAIN,
    RED,
    WHITE,
    YELLOW,
    legacies,
    new_box,
    perform,
)
from tests.support.campaigns import bundle
from tests.support.driving import launched

NAMES = {RED: "Ann", BLUE: "Bo", WHITE: "Cy", YELLOW: "Di"}
SEATED = Story(names=tuple(Player(*each) for each in NAMES.items()))
HELD = {topics.WAYS: (Way.STABLE_REGIME,)}
OF_THE_BASE_GAME = re.compile("Archive|facedown|banners|None|\\?[A-Z]")


@cache
def sample():
    return Campaign(samples().find("the-turning-sky")).timeline(spoilers=False)[0]


def played(*nights, story=SEATED):
    games = [Game(new_box())]
    for night in nights:
        state = perform(games[-1].world, PLAIN | {topics.ATLAS_END: End.RECENT} | night)
        games.append(next_game(games[-1], state, story))
    return timeline.shown(games, spoilers=False)


def claims(entries):
    drafts = (draft for draft, _ in chronicler.drafts(entries))
    return [{line.claim: line.text for part in d.paragraphs for line in part} for d in drafts]


def line(entries):
    return [(reign_heading(reign), reign.games) for reign in reigns(entries)]


def test_the_sample_is_sound_and_its_reigns_follow_the_role(run):
    assert run("check", samples().find("the-turning-sky").path).err == ""
    assert line(sample()) == [
        ("Before the Empire", (1,)),
        ("The reign of House Larkspur", (2, 3)),
        ("The reign of House Barleycorn", (4,)),
        ("The reign of House Rosehip", (5, 6)),
        ("The reign of House Fenwick", ()),
    ]
    assert [len(person.reigns) for person in people(sample())] == [1] * 4
    assert "This sample is generated" in " ".join(previously(sample()))


def test_the_first_game_has_no_chancellor():
    assert "there is no Empire" in previously(played())[-1]
    told = claims(played(FIRST_GAME))[0]
    assert {"first_no_empire", "founded", "knelt", "legacies", "built_over"} <= told.keys()
    assert "Mines" in told["lost"] and "Atlas" in told["lost"]


def test_a_reign_goes_on_with_its_lineage_even_without_names():
    entries = played({}, HELD, story=Story())
    assert line(entries) == [("Before the Empire", (1,)), ("The reign that Red won", (2,))]
    assert "the reign of Red enters its second game" in previously(entries)[-1]
    assert ("Reigns", "Red, into a second game") in chronicler.ceremony(entries, 2)


def test_an_absent_chancellor_leaves_the_seat_to_a_citizen_or_to_nobody():
    entries = played({topics.OFFER: (BLUE,)})
    assert "the throne belongs to Bo" in previously(entries, SEATED, (BLUE, WHITE))[-1]
    assert "there is no Empire" in previously(entries, SEATED, (WHITE, YELLOW))[-1]
    without = {topics.PLAYERS: (BLUE, WHITE, YELLOW), topics.WINNER: BLUE}
    entries = played({topics.OFFER: (BLUE,)}, without | HELD)
    assert reign_began(reigns(entries)[1]).endswith("but Bo took the seat.")
    assert not {"left", "joined"} & claims(entries)[1].keys()
    entries = played({}, HELD, without | {topics.ENDS: (), topics.KEPT: (1,)})
    assert reign_ended(reigns(entries)[1]).endswith("but the next game had no Empire.")
    assert line(entries)[2] == ("The empty throne", (3,)) and "founded" in claims(entries)[2]


def test_citizenship_after_the_chancellors_win_and_an_unnamed_edifice_are_told():
    entries = played({}, HELD | {topics.OFFER: (WHITE,), topics.BUILD: 1})
    told = claims(entries)[1]
    assert "Cy" in told["knelt"] and "Ann" in told["built_unnamed"]
    assert ("Built", "an unnamed edifice") in entry_facts(entries[1])


def test_iron_hand_keeps_and_builds_in_the_winners_place():
    iron = {topics.LEGACIES: legacies(Blue=("Iron Hand",)), topics.KEPT: (3, 8), topics.BUILD: 8}
    iron |= {topics.OFFER: (), topics.EDIFICE: ("Forest Horn",), topics.SCORE: (0, 1, 0, 0)}
    entries = played(FIRST_GAME | iron)
    told = claims(entries)[0]
    assert "Bo" in told["iron_hand"] and "Bo" in told["built_by"] and "ruled_none" not in told
    assert [person.name for person in people(entries) if person.works] == ["Bo"]


def test_remembered_games_work_out_who_sat():
    wins = [(RED, Way.USURPER), (RED, Way.STABLE_REGIME), (BLUE, Way.VISION), (BLUE, Way.USURPER)]
    stories = {
        number: evolve(SEATED, recalled=Recalled(winner, (way,)))
        for number, (winner, way) in enumerate(wins, 1)
    }
    entries = timeline.shown([Game(box.unrecorded_box(6, Oath.PEOPLE))], False, stories)
    assert line(entries)[:3] == [
        ("Before the Empire", (1,)),
        ("The reign of Ann", (2, 3)),
        ("The reign that Bo won", (4,)),
    ]
    told = claims(entries)
    assert "founded" in told[0] and "stable" in told[1] and "usurper" in told[3]


def test_facts_have_the_points_the_legacies_the_era_and_the_constellation():
    facts = dict(entry_facts(sample()[3]))
    assert facts["Constellation"] == "The Fox Asleep" and "Beloved (new)" in facts["Legacies"]
    assert facts["Points"].startswith("House Rosehip") and "Lost" not in facts
    assert "House Rosehip" in claims(sample())[4]["era"]
    over, now = standings(sample())
    assert (over.rows[0][0], now.rows[0][0]) == (PINK, BLUE) and not now.result


def test_an_edifice_goes_into_the_atlas_and_comes_back_a_ruin():
    seen = timeline.sightings(sample())["Great Market"]
    assert life("Great Market", seen, sample()) == [
        "Game 2: built by House Larkspur (Red) at the Golden Valley.",
        "Game 4: went into the Atlas with its site.",
        "Game 5: lay in ruins at the Golden Valley, as the Bandit Market.",
        "Game 6: stood whole again.",
        "Game 7: still stands.",
    ]


def test_a_constellations_name_stays_text():
    entries = played({topics.CONSTELLATION: "<b>@everyone *x* {winner}"})
    assert "<b>@" not in html("A", entries, False) and "The Night Sky" in html("A", entries, False)
    assert "\\*x\\* {winner}" in markdown("A", entries, False)
    assert "@everyone" not in message(recap("A", entries, 1))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_nothing_that_is_exported_speaks_of_the_base_game(seed):
    rng, nights = random.Random(seed), [FIRST_GAME]
    for _ in range(9):
        way = rng.choice(list(Way))
        night = {topics.WINNER: rng.choice(list(NAMES)), topics.WAYS: (way,), topics.KEPT: (1, 2)}
        suits = tuple(rng.sample(list(Suit), 3))
        nights.append(night | {topics.SUITS: suits, topics.BUILD: rng.choice((None, 1))})
    entries = played(*nights)
    book = html("A", entries, False).partition("</style>")[2]
    texts = [book, markdown("A", entries, False), message(recap("A", entries, None))]
    assert not OF_THE_BASE_GAME.findall(" ".join(texts))
    assert png(recap("A", entries, None)).startswith(b"\x89PNG")
    assert "Chancellor: " in slip("A", entries[-1].game, tuple(NAMES), SEATED)


async def test_history_has_the_sky_and_charts_have_the_points(library):
    folder = library.create(Campaign(samples().find("the-turning-sky")).bundle())
    async with launched(library, folder) as app:
        await app.type("h k")
        assert "6 constellations" in app.text and "The Patient Heron" in app.text
        await app.type("⎋ c 5")
        assert "This era's points" in app.text and "Won by House Rosehip (Pink)" in app.text


def test_an_edifice_from_the_atlas_is_not_said_to_be_built():
    old, new = sample()[3].game.world, sample()[6].game.world
    assert "Cracked Rampart" in new.on_map
    assert new.ruleset.history.compare(old, new).ruined == ()


def test_the_slip_names_no_site_that_is_in_the_atlas():
    text = slip("A", sample()[-1].game, (RED, BLUE, PINK), Story())
    assert text.count("from the Atlas</p>") == 4 and "Fair Isle" not in text


@pytest.mark.slow
@pytest.mark.parametrize("start", [new_box(), box.unrecorded_box(5, Oath.PEOPLE)])
async def test_a_campaign_with_nothing_played_has_every_view(library, start):
    entries = timeline.shown([Game(start)], spoilers=False)
    assert "Yet to Be Played" in html("A", entries, False) and markdown("A", entries, False)
    assert ("no Empire" in previously(entries)[-1]) is start.new
    folder = library.create(Bundle(Head("A", "a", "foundations"), (Game(start),)))
    async with launched(library, folder) as app:
        await app.type("h k")
        assert "History" in app.text and "Sky" not in app.text
        await app.type("c 5")
        assert "No game of this era has been scored yet" in app.text
        await app.type("⎋ e")
        assert ("There has been no Empire yet" in app.text) is start.new


async def test_the_base_game_has_no_chart_of_points(library):
    async with launched(library, library.create(bundle(1, 1))) as app:
        await app.type("h c 5 ←")
        assert "Points" not in app.text and "Each site's life" in app.text


@pytest.mark.slow
async def test_both_of_the_demos_games_need_only_enter(library):
    async with launched(library, demo="foundations") as app:
        for won in ("House Rosehip (Pink) won game 4", "House Barleycorn (Brown) won game 3"):
            for _ in range(30):
                if not isinstance(app.screen, Closing):
                    await app.type("⏎")
            assert "is complete" in app.text and won in app.text
            if "Pink" in won:
                assert app.app.session.game.account.knelt
                await app.press("ctrl+o")
                await app.pilot.resize_terminal(180, 50)


def test_an_edifice_with_the_article_in_its_name_gets_no_second_one():
    entries = played(FIRST_GAME | {topics.EDIFICE: ("The Tribunal",)})
    told = chronicler.draft(entries, 1).text + repr(chronicler.ceremony(entries, 1))
    assert "Tribunal" in told and "the the" not in told.lower()
