"""What the gate passes, and what it hides."""

import pytest
from attrs import evolve

from chronicle_tui.core import view
from chronicle_tui.core.chance import Chance
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.events import OathVowed, Page
from chronicle_tui.core.game import (
    Corrections,
    FinishedChronicle,
    Game,
    Outcome,
    Seed,
    Story,
)
from chronicle_tui.core.oath.cards import Kind
from chronicle_tui.core.oath.terms import SLOTS, Oath, Way
from chronicle_tui.core.questions import NameCards
from chronicle_tui.history import timeline
from chronicle_tui.rulesets.base import RULESET, SIX_BOARDS, oddities, previews, topics
from chronicle_tui.rulesets.base.answers import Draw, Ruler
from chronicle_tui.rulesets.base.cards import CATALOGUE, SITES
from chronicle_tui.rulesets.base.checklists.table import Table as Cardboard
from chronicle_tui.rulesets.base.events import (
    ArchiveHealed,
    BoardsFlipped,
    CardsAdded,
    CardsRemoved,
    DeckRebuilt,
    EdificeBuilt,
    Fate,
    MapCleaned,
    Reason,
    RelicsCleaned,
    RelicsDue,
    RuinRepaired,
    WorldPacked,
)
from chronicle_tui.rulesets.base.world import Site
from tests.rules.table import (
    ARCANE,
    BEAST,
    BLACK,
    BLUE,
    CHANCELLOR,
    ORDER,
    RED,
    WHITE,
    Table,
    by_hand,
    dispossessing,
    scene,
    told,
    up,
    why_nots,
    won,
)
from tests.support.worlds import world

OPEN = up("Mine", "Tents", relics=("Map",))
SHUT = Site("Wastes", False, ("Keep",), ("Whistle",))
OPEN_SHOWN = up("Mine", "Tents", relics=("?Relic",))
SHUT_SHOWN = Site("?Site", False, ("?Denizen",), ("?Relic",))
PEEK = oddities.ELSEWHERE(card="Keep")
NO_PEEK = oddities.ELSEWHERE()


def at_step_3(start):
    return won(start).to_step(3)


def preview(table, answer, spoilers=False):
    return view.preview(table.state, table.asked.decision(answer), spoilers)


def shown(table, spoilers=False):
    return view.step(table.state, table.asked, Story(title="Ours"), Cardboard(2), None, spoilers)


def shown_page(*events, table=None):
    pages = (Page(table or scene(), events),) * 3
    return view.game(Game(world(), chronicle=FinishedChronicle(pages, ())), False).chronicle.pages[
        0
    ]


@pytest.mark.parametrize(
    ("happened", "seen"),
    [
        (CardsAdded(ORDER, ("Keep", "Wolves")), CardsAdded(ORDER, ("?Beast", "?Order"))),
        (ArchiveHealed(ORDER, BEAST, ("Wolves",)), ArchiveHealed(ORDER, BEAST, ("?Beast",))),
        (CardsRemoved(("Keep",), 9), CardsRemoved(("?Denizen",), 9)),
        (
            RelicsCleaned((RelicsDue(2, "Mine", 1, ("Map",)),), ("Whistle",)),
            RelicsCleaned((RelicsDue(2, "Mine", 1, ("?Relic",)),), ("?Relic",)),
        ),
        (
            WorldPacked((OPEN, SHUT), Oath.PEOPLE, (RED,)),
            WorldPacked((OPEN_SHOWN, SHUT_SHOWN), Oath.PEOPLE, (RED,)),
        ),
        (
            MapCleaned((Fate(2, SHUT, Reason.TEMPLE, 1),), (SHUT, OPEN), (2,)),
            MapCleaned((Fate(2, SHUT_SHOWN, Reason.TEMPLE, 1),), (SHUT_SHOWN, OPEN_SHOWN), (2,)),
        ),
        (PEEK, NO_PEEK),
        (oddities.DECK_DISTURBED(card="Oracle"), oddities.DECK_DISTURBED()),
    ],
)
def test_an_event_loses_its_secrets_and_nothing_else(happened, seen):
    assert view.events(RULESET, [happened]) == (seen,)


def test_what_is_done_in_plain_sight_passes_whole():
    public = (
        OathVowed(Oath.SUPREMACY, Oath.PEOPLE, None), BoardsFlipped(True, (RED,), ()),
        EdificeBuilt(1, "Ancient Forge", "Tents"), RuinRepaired(1, "Great Spire"),
        DeckRebuilt((10, 15, 29), 0), oddities.COUNT_OFF(47, 48),
    )  # fmt: skip
    assert view.events(RULESET, public) == public


def test_a_page_hides_its_map_and_its_events():
    table = scene({1: OPEN, 2: SHUT}, citizens=(RED,), rulers=(RED,) * 8, tallied=False)
    page = shown_page(CardsRemoved(("Keep",), 9), table=table)
    assert page.scene == evolve(table, map=(OPEN_SHOWN, SHUT_SHOWN, *table.map[2:]))
    assert page.events == (CardsRemoved(("?Denizen",), 9),)


def test_a_warning_keeps_a_name_only_if_that_card_was_faceup():
    def said(name):
        return oddities.CARD_TURNED_UP(1, card=name)

    cleared = MapCleaned((Fate(1, up("River", "Wolves"), Reason.LOST, None),), (), ())
    page = shown_page(
        said("Tents"),
        said("Wolves"),
        said("Keep"),
        said("Elders"),
        cleared,
        table=scene({1: OPEN, 2: SHUT}),
    )
    assert page.events == (said("Tents"), said("Wolves"), said(None), cleared)


@pytest.mark.parametrize(
    "flags", [{}, {"tracked": True, "mapped": False, "counted": False, "tallied": False}]
)
def test_a_world_shows_only_the_backs_of_its_piles_and_the_suits_of_its_archive(flags):
    start = world(citizens=[RED], **flags)
    whole = evolve(
        start, map=(OPEN, SHUT), deck=("Vision of Faith", "Scouts", "Conspiracy"),
        archive=("Tyrant", "Jinx"), dispossessed=("Wolves",), relic_deck=("Ivory Eye",),
    )  # fmt: skip
    assert view.game(Game(whole), spoilers=True) == Game(whole)
    assert view.game(Game(whole), spoilers=False).world == evolve(
        start, map=(OPEN_SHOWN, SHUT_SHOWN), deck=("?Denizen", "Conspiracy", "Vision of Faith"),
        archive=("?Arcane", "?Order"), dispossessed=("?Denizen",), relic_deck=("?Relic",),
    )  # fmt: skip


def test_a_game_loses_its_seed_and_its_answers_but_shows_who_ruled():
    marked = Decision(topics.RULERS, (Ruler(1, RED),))
    pages = (Page(scene(), ()),) * 3
    past = Corrections(world(), (Decision(topics.SITE, ("Keep",), 2),))
    whole = Game(
        world(),
        Outcome(RED),
        FinishedChronicle(pages, (marked,), ("A note",)),
        Seed("03", ()),
        past,
        (RED,),
    )
    game = view.game(whole, spoilers=False)
    ruled = Page(scene(rulers=(RED, *[None] * 7)), ())
    assert game == Game(
        game.world, Outcome(RED), FinishedChronicle((*pages[:2], ruled), (), ("A note",)), None,
        Corrections(game.world, (Decision(topics.SITE, None, 2),)), (RED,),
    )  # fmt: skip


@pytest.mark.parametrize("spoilers", [False, True])
def test_every_game_of_a_timeline_passes_the_gate(spoilers):
    games = Game(world()), Game(world(game=3, oath=Oath.PEOPLE))
    first, second = (view.game(each, spoilers) for each in games)
    changes = RULESET.history.changes(*games)
    assert timeline.shown(games, spoilers) == [
        timeline.Entry(first, second, changes),
        timeline.Entry(second, None, None),
    ]


def test_a_steps_view_has_all_that_its_screen_needs():
    table = won(by_hand(facedown=[2], tracked=True)).enter()
    seen = shown(table)
    assert (seen.game, seen.step, seen.turn, seen.table.game) == (2, 2, 3, 2)
    assert (seen.question.topic, seen.by_hand, seen.goal.tracked) == (topics.BOARDS, True, True)
    assert seen.outcome == Outcome(CHANCELLOR, (Way.STABLE_REGIME,), story=Story(title="Ours"))
    assert not shown(won(by_hand())).goal.tracked
    assert not shown(won(world(tracked=True))).goal.tracked


@pytest.mark.parametrize(("spoilers", "name"), [(False, "?Site"), (True, "Lush Coast")])
def test_a_facedown_site_is_named_only_with_spoilers(spoilers, name):
    table = won(world(facedown=[2]))
    seen = shown(table, spoilers)
    foreseen = seen.foresee(table.asked.decision(Oath.PEOPLE))
    assert [each.map[1].name for each in (seen.scene, seen.pages[0].scene, foreseen.scene)] == [
        name
    ] * 3


def test_a_question_loses_its_way_back_into_the_state_and_any_hidden_default():
    asked = NameCards(
        topics.RELIQUARY,
        "Which?",
        CATALOGUE,
        (Kind.RELIC,),
        True,
        True,
        default=("Map",),
        unsure="Sure?",
        record=min,
    )
    assert view.question(asked, (), True) == evolve(asked, record=None)
    assert view.question(asked, (), False).default == ("?Relic",)
    assert view.question(evolve(asked, unnamed=False), (), False).default == ()
    assert view.question(evolve(asked, hidden=False), (), False).default == ("Map",)
    again = view.question(asked, [asked.decision(("Whistle",))], True)
    assert (again.default, again.unsure) == (("Whistle",), "")


def test_only_a_seated_board_is_offered_as_the_winner():
    first, seats = shown(Table()), SIX_BOARDS[:5]
    seated = view.among(first, seats)
    assert why_nots(seated.question) == {
        BLACK: "Black has no seat in this game. Press s to change that."
    }
    assert (seated.seats, view.among(first, ())) == (seats, first)
    for offered, default in ((RED, RED), (BLACK, CHANCELLOR)):
        again = evolve(first, question=evolve(first.question, default=offered))
        assert view.among(again, seats).question.default is default
    later = shown(won())
    assert view.among(later, seats) == evolve(later, seats=seats)


def test_a_preview_gives_the_steps_events_or_the_refusal():
    table = won()
    now = view.scene(table.state, False)
    assert preview(table, Oath.PEOPLE) == view.Preview(
        now, (OathVowed(Oath.SUPREMACY, Oath.PEOPLE, None),)
    )
    assert preview(table, Oath.SUPREMACY) == view.Preview(
        now, refusal=why_nots(table.asked)[Oath.SUPREMACY]
    )


def test_a_preview_gives_no_warning_and_no_card_that_is_yet_to_be_drawn():
    table = won(dispossessing(by_hand(), "Jinx")).to_step(4).say(ORDER)
    assert preview(table, Draw.HEAL).events == (ArchiveHealed(ORDER, None, ()),)
    assert preview(table, Draw.HEAL, spoilers=True).events == (
        ArchiveHealed(ORDER, ARCANE, ("Jinx",)),
    )
    assert preview(won().until(topics.REMOVE), ()).events == (CardsRemoved(("?Denizen",) * 6, 44),)


def test_a_preview_of_the_map_shows_no_site_that_is_facedown_or_undealt():
    table = at_step_3(world({1: ["Tents"]}, facedown=[2]))
    foreseen = preview(table, told([1, 2]))
    assert foreseen.scene.map[:2] == (up("Plains", "Tents"), up("?Site"))
    assert foreseen.scene.rulers == (CHANCELLOR, CHANCELLOR, *[None] * 6)
    assert [site.name for site in foreseen.plan.map] == ["Plains", *["?Site"] * 7]
    assert [fate.site.name for fate in foreseen.plan.fates[:3]] == [
        "Plains",
        "?Site",
        "Fertile Valley",
    ]
    assert foreseen.events == (foreseen.plan,)
    spoiled = preview(table, told([1, 2]), spoilers=True)
    assert spoiled.scene.map[1] == spoiled.plan.map[1] == up("Lush Coast")


def test_a_preview_does_not_tell_that_a_returned_site_will_come_back():
    names = dict(enumerate(Chance("secret", 2).shuffled("sites", SITES)[:8], 1))
    foreseen = preview(at_step_3(world(names=names)), told([]))
    assert {site.name for site in foreseen.plan.map} == {"?Site"}


def test_names_that_a_table_has_just_typed_are_no_secret_from_it():
    table = at_step_3(by_hand(names={1: "?Site"}))
    foreseen = preview(table, told([1], {1: ["Mine"]}, skip_cards=True))
    assert (foreseen.scene.map[0].name, foreseen.plan.map[0].name, foreseen.scene.tallied) == (
        "Mine",
        "Mine",
        False,
    )
    assert (
        view.preview(table.state, Decision(topics.SITE, ("Mine",), 1), False).scene.map[0].name
        == "Mine"
    )
    assert preview(table.say(told([1]), None), ("Wastes",)).plan.map[2] == up("Wastes")


def test_step_2_previews_the_map_that_an_offer_would_keep():
    table = won(None, RED).until(topics.CITIZENS)
    foreseen = preview(table, (WHITE,))
    assert (foreseen.scene.citizens, foreseen.plan) == ((WHITE,), None)
    foreseen = preview(table.say((), told({4: RED, 6: BLUE})), (BLUE,))
    assert [site.name for site in foreseen.plan.map[:3]] == ["Charming Valley", "River", "?Site"]
    assert foreseen.events == (BoardsFlipped(True, (), (BLUE,)),)


@pytest.mark.parametrize("spoilers", [False, True])
def test_a_preview_says_when_the_temple_may_yet_save_sites(spoilers):
    table = at_step_3(world({1: ["Forest Temple"]}))
    assert preview(table, told([1]), spoilers).provisional is True
    assert preview(table, told(SLOTS), spoilers).provisional is False
    assert preview(table.say(told([1]), None), (), spoilers).provisional is False
    assert preview(at_step_3(world()), told([1]), spoilers).provisional is False


def test_turning_a_site_up_and_healing_reveal_something_and_nothing_else_does():
    table = at_step_3(world(facedown=[2]))
    before = table.state
    assert not previews.reveals(before, before)
    assert previews.reveals(before, table.say(told([2])).state)
    table = won(by_hand()).to_step(4).say(ORDER)
    before, healed = table.state, table.say(Draw.HEAL).state
    assert previews.reveals(before, healed)
    assert not previews.reveals(healed, table.enter().state)


def test_when_the_app_deals_a_preview_does_not_confirm_a_guess_at_a_facedown_site():
    foreseen = preview(at_step_3(world(facedown=[2])), told([2], {2: ["Lush Coast"]}))
    assert foreseen.scene.map[1].name == "?Site"


def test_an_answer_with_no_names_in_it_has_a_preview_too():
    table = at_step_3(by_hand()).say(told([2]))
    assert preview(table, None).plan.map[0] == up("Lush Coast")


def test_an_event_of_an_unknown_kind_is_never_passed_on():
    with pytest.raises(TypeError, match="what is secret"):
        view.events(RULESET, ["a peek"])
