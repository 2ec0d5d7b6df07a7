"""What is shown and told of the record: secrets, pictures, descriptions, the history and saves."""

import json

import pytest
from attrs import evolve

from chronicle_tui.core import moves, view
from chronicle_tui.core.accounts import Account, WorldChanges
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.events import Event, RuleBent
from chronicle_tui.core.game import Game, Outcome, Player, Story, next_game
from chronicle_tui.core.oath.places import Spot
from chronicle_tui.core.oath.scene import PileCount
from chronicle_tui.core.oath.sites import SiteFate
from chronicle_tui.core.oath.terms import Board, Dealer, Oath, Suit, Way
from chronicle_tui.core.work import Work
from chronicle_tui.rulesets.foundations import (
    LINEAGES,
    box,
    history,
    order,
    saves,
    secrecy,
    topics,
)
from chronicle_tui.rulesets.foundations.answers import Row
from chronicle_tui.rulesets.foundations.cards import Foundation, Goal
from chronicle_tui.rulesets.foundations.checklists.table import Job, Made, Table
from chronicle_tui.rulesets.foundations.events import Building, EmpireShaped, StarsNamed
from chronicle_tui.rulesets.foundations.words import descriptions, reports
from chronicle_tui.rulesets.foundations.world import (
    EMPTY,
    UNKNOWN,
    UNSEEN,
    End,
    EndsBy,
    Era,
    EraEnd,
    Lineage,
    Points,
    Reading,
    Site,
    Tally,
    padded,
)
from tests.foundations.starts import (
    HELD,
    NAMED,
    altering,
    happened,
    having,
    holding,
    played,
    refusal,
    second_game,
    short_of_order,
    site,
    unrecorded,
)
from tests.foundations.table import (
    BLUE,
    FIRST_GAME,
    PINK,
    PLAIN,
    RED,
    WHITE,
    YELLOW,
    names,
    new_box,
    setup,
)

PACK = ("denizen-deck",)


def game_after(answers, world=None):
    state = played(answers, world)
    return next_game(Game(state.start), state, Story())


# Boxes


def test_a_new_box_has_sixty_in_the_world_and_twelve_dispossessed():
    world = box.new_box(Dealer.TABLE, None)
    assert (world.game, world.citizens, world.deck, world.box.dispossessed) == (1, (), 60, 12)
    assert (world.box.stacks, world.box.stacked) == ((20, 21, 20, 21, 21, 20), 123)
    assert new_box(PACK).box.stacked == 183
    said = "In New Foundations the table always deals. Leave out --dealer."
    assert refusal(box.new_box, Dealer.APP, None) == said


def test_a_box_with_nothing_recorded_claims_nothing():
    world = box.unrecorded_box(7, Oath.PEOPLE, PACK)
    assert (world.game, world.dealer, world.packs, world.mapped) == (7, Dealer.TABLE, PACK, False)
    assert world.box.lineages == tuple(Lineage(each, (), None, None, None) for each in LINEAGES)
    assert (world.deck, world.box.reliquary, world.atlas) == (None, None, (UNKNOWN,) * 24)
    assert box.set_up(world, (RED, BLUE)) == world


def test_the_demo_has_two_endings_in_turn():
    assert [box.demo(n) for n in range(3)] == [("the-turning-sky", n, ()) for n in (4, 3, 4)]


def test_each_count_that_is_off_is_a_problem():
    start = second_game()
    for world, said in (
        (evolve(start, atlas=start.atlas[:-1]), "There are 23 sites, where the box has 24."),
        (start.with_box(stacked=118), "There are 196 denizens, where the box has 195."),
        (evolve(start, counted=50), "The world deck was counted as 50, where 53 would make 60."),
        (evolve(start, chancellor=None), "There are Citizens, but no Chancellor."),
        (start.with_box(dispossessed=None), ""),
        (evolve(unrecorded(), citizens=(RED,), counted=50), ""),
    ):
        assert " ".join(box.problems(world)) == said


def test_the_deck_is_never_expected_to_have_fewer_than_none():
    assert evolve(second_game(), size=6).deck == 0


def test_an_era_with_no_points_has_no_winner():
    assert Era(3, ()).winners == ()


def test_both_roles_can_be_set_at_once():
    assert new_box().with_roles(BLUE, (PINK,)) == evolve(
        new_box(), chancellor=BLUE, citizens=(PINK,)
    )


def test_a_scene_has_the_latest_eight_games_and_the_whole_eras_points():
    pad = tuple(Tally(game, (Points(BLUE, 1),)) for game in range(1, 11))
    scene = second_game(pad=pad).scene()
    assert (scene.pad, scene.points, scene.rulers) == (pad[2:], (Points(BLUE, 10),), (None,) * 8)
    assert scene.piles == (
        PileCount(Spot.WORLD_DECK, "World deck", 53, 60),
        PileCount(Spot.STACKS, "Stacks", 117, 21, suits=(20, 21, 17, 21, 19, 19)),
        PileCount(Spot.DISPOSSESSED, "Dispossessed", 18, 60),
        PileCount(Spot.RELICS, "Reliquary", 1, 5),
        PileCount(Spot.SITES, "Atlas", 20, 24),
    )


def test_the_setups_picture_has_eight_sites_before_the_record_can_name_them():
    laid = box.set_up(second_game(citizens=(BLUE, YELLOW)), (BLUE, YELLOW))
    assert (laid.map[4:], len(laid.atlas), laid.deck) == ((UNKNOWN,) * 4, 16, 53)
    assert (laid.chancellor, laid.citizens) == (RED, (BLUE, YELLOW))


def test_the_banks_have_no_figure_while_a_card_on_the_map_may_be_missing():
    exploring = altering(second_game(), Foundation.MAPS)
    assert "That is" in setup(exploring, RED, BLUE)
    assert "That is" not in setup(exploring)  # how many play is not known
    assert "That is" in setup(altering(exploring, Foundation.MAPS, Foundation.TRIBES))
    assert "That is" not in setup(having(exploring, Blue=("Rival",)), RED, BLUE)
    assert "That is" not in setup(exploring.with_site(4, site("Mines", "?Denizen")), RED, BLUE)


def test_nobody_draws_above_three_advisers_and_the_piles_share_what_is_left():
    world = altering(second_game(counted=2), Foundation.FELLOWSHIP).with_lineage(BLUE, advisers=4)
    assert (
        "all. Red draws 3. Spread the rest over the discard piles, Cradle first: 0, 0 and 0."
        in (setup(world, RED, BLUE))
    )
    assert "all. Spread the rest over the discard piles, Cradle first. " in setup(world)
    unknown = altering(evolve(world, counted=None, atlas=(UNKNOWN,) * 20), Foundation.FELLOWSHIP)
    assert "Cradle first. " in setup(unknown, RED, BLUE)


def test_the_setup_names_only_the_cards_that_it_has_no_words_for():
    world = having(second_game(), Blue=("Iron Hand", "Rival", "World Crafter"), Pink=("Seer",))
    assert "Read the setup power" not in setup(world, RED, BLUE)
    assert "Blue fills the other slots from the Recent end" in setup(
        evolve(world, filled_from=End.RECENT), RED, BLUE
    )
    assert "Red fills" in setup(having(second_game(), Pink=("World Crafter",)), RED, BLUE)
    assert "from either end" in setup(second_game(filled_from=End.MIXED), RED, BLUE)


# Secrets


def test_the_gate_hides_the_atlas_and_nothing_else():
    world = second_game(keeper=BLUE, heir=YELLOW, size=59, packs=PACK, eras=(Era(1, ()),))
    for each in (world, unrecorded(), new_box(), evolve(world, filled_from=End.MIXED)):
        hidden = evolve(each, atlas=(UNKNOWN,) * len(each.atlas), counted=each.deck)
        assert secrecy.hide_world(each) == hidden


@pytest.mark.parametrize(
    ("end", "active", "altered", "seen"),
    [
        (End.RECENT, (), (), [0, 1, 2, 3]),
        (End.RECENT, ("Rival",), (), [0, 1, 2, 3]),
        (End.FORGOTTEN, (), (), [16, 17, 18, 19]),
        (End.FORGOTTEN, ("Rival",), (), [19]),
        (End.RECENT, (), (Foundation.MAPS,), []),
        (None, (), (), []),
    ],
)
def test_only_the_sites_that_must_have_been_laid_out_are_in_sight(end, active, altered, seen):
    world = altering(having(second_game(filled_from=end), Blue=active), *altered)
    assert [n for n, each in enumerate(secrecy.hide_world(world).atlas) if each != UNKNOWN] == seen


def test_an_event_of_no_known_kind_does_not_pass_the_gate():
    with pytest.raises(TypeError, match="secret in a Event"):
        secrecy.hide_event(Event())


@pytest.mark.parametrize("until", [topics.SITES, topics.KEPT, topics.COUNT])
def test_to_try_a_sites_name_shows_none_of_its_cards_from_the_atlas(until):
    start = second_game(atlas=(*[UNSEEN] * 19, site("Deep Woods", "Mushrooms")))
    state = played(HELD, start, until)
    named = Decision(topics.SITES, (Row(5, ("Deep Woods",), whole=False),))
    tried = named if until is topics.SITES else Decision(topics.SITE, ("Deep Woods",), 5)
    shown = view.preview(state, tried, spoilers=False)
    assert (shown.scene.map[4].name, shown.scene.map[0]) == ("Deep Woods", state.world.site(1))
    assert shown.events and "Mushrooms" not in repr(shown)
    typed = view.preview(state, Decision(topics.SITE, ("Deep Woods", "Tents"), 5), spoilers=False)
    assert typed.scene.map[4].cards == ("Tents",)


def test_to_try_an_end_of_the_atlas_shows_the_table_as_it_is():
    state = played(HELD, second_game(), topics.ATLAS_END)
    tried = view.preview(state, Decision(topics.ATLAS_END, End.RECENT), spoilers=False)
    assert tried == view.Preview(state.scene())


# Pictures


def pictures(answers, world=None):
    """After each move, by its first words."""
    work = Work.of(Table(1), view.goal(played(answers, world), None, spoilers=False))
    return {"": work.scene(0)} | {
        each.short or each.text: work.scene(n) for n, each in enumerate(work.actions, 1)
    }


def test_the_picture_follows_the_moves_on_the_map():
    after = pictures(FIRST_GAME)
    cards = {move: [each.cards for each in scene.map[4:]] for move, scene in after.items()}
    assert cards[""] == [("Scouts",), ("Broken Forge", "Elders"), (), ("Rangers",)]
    assert cards["Discard at the Steppe"] == [("Scouts",), (), (), ("Rangers",)]
    assert cards["Bury a card, and build"] == [("Towering Rampart",), (), (), ()]
    assert [n for n, s in enumerate(after["Store the other sites"].map, 1) if s != EMPTY] == [
        1,
        4,
        5,
        7,
    ]
    closed = after["Close up the kept sites"].map
    assert (
        names(closed[:4])
        == names(closed)
        == ["Golden Valley", "Salt Flats", "Dunes", "Buried Giant"]
    )
    assert [after[move].oath for move in ("Write the points", "Put out the new oath")] == [
        Oath.SUPREMACY, Oath.DEVOTION,
    ]  # fmt: skip


def test_the_picture_follows_the_moves_of_the_boards():
    usurped = HELD | {topics.WINNER: BLUE, topics.WAYS: (Way.USURPER,), topics.OFFER: (WHITE,)}
    after = pictures(usurped, second_game())
    moved = ("", "Crown Blue", "Make an Exile of Red", "White is a Citizen")
    assert [(after[move].chancellor, after[move].citizens) for move in moved] == [
        (RED, (YELLOW,)), (BLUE, (RED, YELLOW)), (BLUE, (YELLOW,)), (BLUE, (WHITE,)),
    ]  # fmt: skip


def test_a_picture_before_the_stars_is_of_the_map_in_play():
    state = played(NAMED, until=topics.OFFER)
    work = Work.of(Table(1), view.goal(state, None, spoilers=False))
    assert work.scene(len(work.actions)) == state.scene()


def test_the_table_is_the_same_in_whatever_order_its_moves_were_made():
    state = played(FIRST_GAME | {topics.OFFER: (BLUE, YELLOW)})
    made = moves.level(1, view.goal(state, None, spoilers=False))
    again = Table(1)
    for each in reversed(made.made):
        again = again.making(each)
    assert again == made and made.finished


def test_the_judging_says_which_of_its_cards_are_on_the_map():
    baths = PLAIN | {topics.SITES: (Row(2, ("Ruined Baths", "Ruined Temple")),)}
    goal = view.goal(played(baths, until=topics.CROWN), None, spoilers=False)
    said = " ".join(each.line for each in moves.moves(Table(1), goal).actions)
    assert "a pawn at the Ruined Baths, on the map, spares all" in said
    assert "A winner who paid the Ruined Temple" in said


# Descriptions


def a_worn_box():
    world = second_game(eras=(Era(1, (Points(RED, 3), Points(BLUE, 3), Points(PINK, 1))),))
    world = evolve(
        world,
        map=padded([site("Dunes", "Fallen Spire", "?Order"), site("?Site", "Scouts").doubted()]),
        atlas=(site("Mines", "Tents"), site("Steppe"), site("?Site", "Wolves"), UNKNOWN),
    )
    world = world.with_lineage(BLUE, active=("Wealthy", "?Legacy"), dormant=2)
    return altering(world, Foundation.TRIBES).with_box(era_end=EraEnd(EndsBy.GAMES, 5))


def test_a_world_in_words():
    assert "\n".join(descriptions.scene_lines(a_worn_box().scene())) == (
        """Oath of Devotion. Chancellor now: Red. Citizens: Yellow.

Kept sites
  1  Dunes: Fallen Spire (ruin), unnamed Order
  2  unnamed site: Scouts (Order), as last recorded

Lineages
  Red    Chancellor 4 points
  Blue   Exile      0 points, Wealthy (most Hearth), unnamed legacy, 2 dormant, 1 starting \
adviser, 1 kept relic
  White  Exile      0 points
  Yellow Citizen    1 point, 1 starting adviser
  Black  Exile      0 points
  Brown  Exile      0 points
  Pink   Exile      0 points

Altered foundations: II (Movers and Shakers)
The era ends after 5 games.
World deck, without its Visions: ?
Suit stacks: 117 (20 Discord, 21 Arcane, 17 Order, 21 Hearth, 19 Beast, 19 Nomad)
Dispossessed: 18
Reliquary: 1
Sites in the Atlas: 4"""
    )
    assert descriptions.hidden_piles(a_worn_box()) == [
        (
            "The Atlas, from the Recent end",
            "Mines: Tents (Nomad); Steppe; unnamed site: Wolves (Beast); ?",
        )
    ]


def test_the_words_tell_none_from_not_recorded():
    for world, words in ((new_box(), "none"), (unrecorded(), "not recorded")):
        lines = list(descriptions.scene_lines(world.scene(), "then"))
        assert (lines[0].split(". ")[1], lines[3]) == (f"Chancellor then: {words}", f"  {words}")
    assert "Suit stacks: ? (not known by suit)" in lines
    lines = list(descriptions.scene_lines(played(PLAIN, until=topics.KEPT).scene()))
    assert lines[2:4] == ["Sites", "  1  unnamed site: cards not recorded"]
    assert "World deck, without its Visions: 53" in descriptions.scene_lines(second_game().scene())


def as_json(world, spoilers):
    return json.loads(json.dumps(descriptions.world_json(world, spoilers)))


def test_a_world_for_scripts():
    def card(name, kind, suit):
        return {"name": name, "kind": kind, "suit": suit}

    def lineage(role="Exile", points=0, active=(), dormant=0, advisers=0, relics=0):
        held = {"dormant": dormant, "advisers": advisers, "relics": relics}
        return {"role": role, "points": points, "active": list(active), **held}

    dunes = [card("Fallen Spire", "ruin", "Arcane"), card(None, "denizen", "Order")]
    assert as_json(evolve(a_worn_box(), counted=50), spoilers=False) == {
        "game": 2,
        "dealer": "table",
        "packs": [],
        "oath": "Devotion",
        "spoilers": False,
        "sites": [
            {"slot": 1, "name": "Dunes", "cards": dunes, "sure": True},
            {"slot": 2, "name": None, "cards": [card("Scouts", "denizen", "Order")], "sure": False},
        ],
        "atlas": [{"name": None, "cards": None, "sure": False}] * 4,
        "lineages": dict.fromkeys(LINEAGES, lineage())
        | {
            "Red": lineage("Chancellor", 4),
            "Blue": lineage("Exile", 0, ["Wealthy", None], 2, 1, 1),
            "Yellow": lineage("Citizen", 1, advisers=1),
        },
        "altered": ["II"],
        "world_deck": {"count": 50},
        "dispossessed": {"count": 18},
        "reliquary": {"count": 1},
        "suit_stacks": {
            "count": 117,
            "suits": dict(zip(Suit, (20, 21, 17, 21, 19, 19), strict=True)),
        },
        "era_end": {"by": "games", "at": 5},
        "eras": [
            {"last_game": 1, "winners": ["Red", "Blue"], "points": {"Red": 3, "Blue": 3, "Pink": 1}}
        ],
    }
    assert as_json(a_worn_box(), True)["atlas"][1] == {"name": "Steppe", "cards": [], "sure": True}


def test_scripts_get_no_role_that_is_not_on_record():
    worlds = (unrecorded(), evolve(unrecorded(), chancellor=BLUE), new_box())
    roles = [as_json(each, False)["lineages"]["Red"]["role"] for each in worlds]
    assert roles == [None, "Exile", "Exile"]


def test_a_report_has_the_warnings_and_the_house_rules():
    state = played(PLAIN | {topics.RELIQUARY: (6,)})
    told = reports.tell((*state.pages[order.RELICS].events, RuleBent("II", "It is blocked.")))
    assert told == [
        "Warning: The Reliquary has 6 relics, and the limit is 5.",
        "The Reliquary has 6 relics.",
        "House rule: II, though: It is blocked.",
    ]
    unnamed = Building(RED, 1, "?Denizen", "The Tribunal")
    assert reports.tell([unnamed]) == ["Red built the Tribunal."]


def test_the_news_of_a_change_is_only_what_differs():
    old, new = (played(NAMED | more).happened for more in ({}, {topics.KEPT: (2,)}))
    assert list(reports.news(old, new)) == ["Kept: the Mines."]
    assert list(reports.news(old, old)) == []


# The history


def test_the_account_of_a_game():
    start = having(second_game().with_box(era_end=EraEnd(EndsBy.GAMES, 2)), Blue=("Seer",))
    answers = holding(HELD, Blue=("Seer", "Great Architect", "?Legacy")) | {
        topics.WINNER: BLUE,
        topics.WAYS: (Way.USURPER,),
        topics.PLAYERS: (RED, BLUE, YELLOW),
        topics.OFFER: (RED,),
        topics.KEPT: (2, 4),
        topics.BUILD: 2,
        topics.CONSTELLATION: "The Inn",
    }
    game = game_after(answers, having(start, Pink=("Ruthless",)))
    pages = game.chronicle.pages
    assert game.account == Account(
        pages[order.LEGACIES].scene,
        tuple(SiteFate(n, {2: 1, 4: 2}.get(n), ruled=n in (2, 4)) for n in range(1, 9)),
        game.world.map,
        knelt=(RED,),
        exiled=(RED, YELLOW),
        replaced="Storyteller",
        built_at="Salt Flats",
        stored=game.world.atlas[:6],
        legacies=((BLUE, "Seer"), (BLUE, "Great Architect")),
        gained=((BLUE, "Great Architect"),),
        points=((RED, 0), (BLUE, 3), (YELLOW, 0)),
        era=((RED, 4), (BLUE, 3), (YELLOW, 1)),
        constellation="The Inn",
    )
    assert history.eras(game.world) == ((2, game.account.era), (None, ()))
    assert history.eras(start) == ((None, ((RED, 4), (BLUE, 0), (YELLOW, 1))),)


def test_by_iron_hand_the_winner_neither_keeps_nor_builds():
    game = game_after(holding(Blue=("Iron Hand",)))
    account = game.account
    assert (account.keeper, account.builder, account.fates[0]) == (BLUE, BLUE, SiteFate(1, 1))
    assert (account.built_at, account.era, game.previous.chancellor) == (None, (), None)


def test_what_a_chronicle_changed():
    assert history.changes(Game(new_box()), game_after(FIRST_GAME)) == WorldChanges(
        kept=("Golden Valley", "Salt Flats", "Dunes", "Buried Giant"),
        lost=("Mines", "Ancient City", "Steppe", "Green Shore"),
        built=("Towering Rampart",),
        cleared=("Broken Forge",),
        added=((Suit.ORDER, 3), (Suit.BEAST, 2), (Suit.NOMAD, 1)),
    )
    short = game_after(PLAIN | {topics.DRAWN: (5,), topics.BUILD: 1}, short_of_order())
    changes = history.changes(Game(short_of_order()), short)
    assert (changes.added, changes.built) == ((), ())
    bright = game_after(holding(Yellow=("The Bright Beacon",)))
    assert history.changes(Game(new_box()), bright).added == ()


def test_what_differs_between_two_worlds_with_no_chronicle():
    old = second_game()
    kept = (
        site("Golden Valley", "Hall of Debate", "Great Forge"),
        site("Mines", "Great Spire", "Broken Clock"),
        site("Buried Giant", "Bandit Market"),
    )
    new = evolve(old, map=padded(kept))
    both = WorldChanges(
        kept=("Golden Valley", "Buried Giant"),
        lost=("Salt Flats", "Dunes"),
        new=("Mines",),
        built=("Great Forge", "Great Market"),
        ruined=("Great Market",),
    )
    assert history.changes(Game(old), Game(new)) == both
    mended = evolve(both, repaired=("Hall of Debate",), cleared=("Towering Rampart",))
    assert history.compare(old, new) == mended
    assert history.follows(Game(old), Game(new))


def test_people_keep_their_lineages():
    story = Story(names=(Player(BLUE, "Bo"), Player(Board.CHANCELLOR, "Ann")))
    last = Game(new_box(), Outcome(players=(RED, BLUE), story=story), usual_players=(PINK,))
    assert history.likely_seating(last) == (Player(RED, ""), Player(BLUE, "Bo"))
    assert history.likely_seating(evolve(last, previous=Outcome())) == (Player(PINK, ""),)


def test_a_remembered_win_has_one_way():
    assert (Way.USURPER, Way.VISION) not in history.ways_to_win(None)
    assert history.why_not_won(RED, (Way.USURPER, Way.VISION))
    assert history.why_not_won(RED, (Way.USURPER,)) == ""


# Saves


@pytest.mark.parametrize(
    ("topic", "answer", "words"),
    [
        (
            topics.SITES,
            (Row(1, ("Mines", "Tents")), Row(2, ("Dunes",), whole=False), Row(3, ())),
            ("1:Mines,Tents", "2 name:Dunes", "3:"),
        ),
        (
            topics.READING,
            Reading("Seer", Goal.SUIT, Suit.BEAST),
            ("Seer", "most-of-suit", "Beast", ""),
        ),
        (topics.READING, Reading("Mines", relics=0), ("Mines", "", "", "0")),
        (topics.ERA_END, EraEnd(EndsBy.GAMES, 5), ("games", "5")),
    ],
)
def test_an_answer_is_saved_in_these_words(topic, answer, words):
    spelling = saves.SPELLINGS[topic]
    assert (spelling.write(answer), spelling.read(words)) == (words, answer)


def faults(value):
    return [" ".join(each) for each in saves.SCHEMA.checks[type(value)](value)]


def test_a_damaged_world_is_told_by_its_field():
    world = second_game()
    gap, facedown = (EMPTY, *world.map[:-1]), (Site(), *world.atlas[1:])
    misplaced = "map must have the kept sites first, and no site lies facedown"
    no_colour = "chancellor must be a lineage's colour, as the Citizens must"
    twice = "atlas has a site or a card that is somewhere else too"
    for value, said in (
        (world, ""),
        (unrecorded(), ""),
        (evolve(world, atlas=world.atlas[1:]), "atlas must have 20 items, not 19"),
        (evolve(world, map=gap), misplaced),
        (evolve(world, atlas=facedown), misplaced),
        (evolve(world, keeper=Board.CHANCELLOR), no_colour),
        (world.with_site(4, site("Mines")), twice),
        (world.with_site(4, site("Riverbank", "Cracked Rampart")), twice),
        (world.box, ""),
        (evolve(world.box, stacks=(1, 2)), "stacks must have 6 items, not 2"),
        (
            evolve(world.box, lineages=world.box.lineages[::-1]),
            "lineages must be Red, Blue, White, Yellow, Black, Brown, Pink, in that order",
        ),
    ):
        assert " ".join(faults(value)) == said


def test_a_damaged_chronicle_is_told_by_its_field():
    done = game_after(PLAIN).chronicle
    shaped, stars = happened(EmpireShaped, PLAIN), happened(StarsNamed, PLAIN)
    in_order = "kept must be slots from 1 to 8, in order"
    for value, said in (
        (done, ""),
        (evolve(done, pages=done.pages[1:]), "pages must have 12 items, not 11"),
        (
            evolve(done, pages=(done.pages[0], *done.pages[:-1])),
            "pages must tell what every step did",
        ),
        (shaped, ""),
        (evolve(shaped, after=()), "after must have 8 items, not 0"),
        *((evolve(stars, kept=kept), in_order) for kept in ((), (4, 1), (9,))),
        (Building(RED), ""),
        (Building(RED, 8), ""),
        (Building(RED, 9), "slot must be from 1 to 8"),
        (Made(Job.STRIP, slots=(8,)), ""),
        (Made(Job.STRIP, slots=(9,)), "slots must be from 1 to 8"),
    ):
        assert " ".join(faults(value)) == said
