"""What puzzled a group at its first evenings."""

import json

import pytest
from attrs import evolve

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import Session, owed_moves, undo_redo
from chronicle_tui.campaigns.session.sheet import Sheet
from chronicle_tui.cli import main
from chronicle_tui.core import chronicle
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.events import one
from chronicle_tui.core.oath.cards import Kind
from chronicle_tui.core.oath.names import search
from chronicle_tui.core.oath.terms import Way
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.history.chronicler.manuscript import phrases_of
from chronicle_tui.rulesets.foundations import RULESET, topics
from chronicle_tui.rulesets.foundations.cards import CATALOGUE
from chronicle_tui.rulesets.foundations.events import Building
from chronicle_tui.rulesets.foundations.world import Points, Reading, Tally, totals
from chronicle_tui.storage.folder import Folder
from chronicle_tui.ui.widgets.answers.tiles import BoardTiles
from tests.foundations import starts, table, test_peeking
from tests.foundations import test_result_files as files
from tests.foundations.table import (
    AN_EMPIRE_FALLS,
    BLUE,
    FIRST_GAME,
    PINK,
    PLAIN,
    RED,
    WHITE,
    YELLOW,
    before_the_fall,
    corrected,
    legacies,
    lines,
    new_box,
    perform,
    question,
)
from tests.foundations.test_peeking import change
from tests.foundations.test_screens import campaign
from tests.foundations.test_telling import game_after
from tests.support.driving import launched

TO_THE_SITES = "⏎ 1⏎ ⏎ 24⏎ ⏎"


def opened(library, answers):
    return Session(Campaign(campaign(library, answers)))


@pytest.mark.slow
async def test_any_card_of_a_list_is_dropped_by_its_name_and_delete(library):
    async with launched(library, campaign(library)) as app:
        await app.type(f"{TO_THE_SITES} wolves⏎ tents⏎")
        assert "To drop one: its name, Del" in app.text
        await app.type("wol")
        assert "Del drops" in app.text
        await app.press("delete")
        await app.type("⏎ peace⏎ heirl⏎ peace")
        await app.press("delete")
        await app.type("⏎")
        world = app.app.session.state.world
    assert (world.site(1).cards, world.box.lineage(RED).active) == (("Tents",), ("Heirloom",))


async def test_with_no_move_left_after_an_undo_the_question_leads(library):
    async with launched(library, campaign(library)) as app:
        await app.type(f"{TO_THE_SITES} ⏎ ⏎")
        await app.press("ctrl+z")
        assert "0/0" not in app.text
        assert app.prompt.startswith("Which legacies are active now?")


@pytest.mark.parametrize("size", [(80, 24), (180, 50)])
async def test_both_demos_have_a_button(library, size):
    async with launched(library, size=size) as app:
        await app.until("Try the demo", key="down")
        assert "Try New Foundations" in app.text


def test_a_site_that_comes_back_after_the_world_keeps_its_names_in_doubt(library):
    sheet = Sheet(opened(library, FIRST_GAME))
    change(sheet, topics.KEPT, (1, 4, 5, 7, 8))
    assert any("It had Rangers" in each.detail for each in sheet.view(False).moves)
    sheet.accept()
    site = sheet.session.game.world.site(5)
    assert (site.name, site.cards, site.sure) == ("Green Shore", ("Rangers",), False)


def test_storing_seven_sites_fits_two_lines_of_a_small_window():
    state = perform(new_box(), PLAIN | {topics.KEPT: (1,)})
    line = next(each for each in lines(state) if each.startswith("Put the other sites"))
    detail = line.partition(". ")[2]
    assert "8, 7, 6, 5, 4, 3, 2" in detail and len(detail) < 140


def after_other_seats(library, first, then):
    session = opened(library, FIRST_GAME)
    session.seat(first)
    session.tables.tick_setup(len(session.tables.setup()))
    session.seat(then)
    return " ".join(owed_moves.sentences(session))


def test_other_seats_owe_the_parts_of_the_setup_whose_details_differ(library):
    owed = after_other_seats(library, (RED, BLUE, YELLOW), (RED, BLUE, WHITE))
    assert "Set up again: Sit at random" in owed  # Yellow's warbands were purple
    assert "Set up again: Each player with no starting adviser" in owed  # and White has none
    assert "Put out the map" not in owed and "Build the world deck" not in owed


def test_and_a_part_that_only_they_need(library):
    owed = after_other_seats(library, (RED, BLUE, YELLOW), (BLUE, WHITE, YELLOW))
    assert "Yellow takes over as Chancellor" in owed


@pytest.mark.parametrize("site", [{}, {"cards": ["Order", "Wolves"]}])
def test_a_result_file_names_the_card_buried_where_the_record_has_not(library, site):
    session = opened(library, None)
    build = {"slot": 4, "bury": "Scouts"}
    session.apply(json.dumps(files.PLAIN | {"build": build, "sites": {"4": site}}))
    session.campaign.folder.unlock()
    game = Campaign(session.campaign.folder).latest
    built = one(game.chronicle.events, Building)
    assert (built.buried, built.edifice) == ("Scouts", "?Order Edifice")
    assert game.world.site(2).denizens == ("Wolves",) * bool(site)


def test_so_does_the_sheet_and_undo_takes_it_back(library):
    session = opened(library, PLAIN | {topics.BUILD: 4})
    sheet = Sheet(session)
    change(sheet, topics.BURIED_NAME, ("Scouts",))
    sheet.accept()
    assert session.game.account.replaced == "Scouts"
    undo_redo.undo(session)
    assert session.game.account.replaced is None


async def test_history_lists_no_boxed_lineage_as_an_exile(library):
    async with launched(library, campaign(library, FIRST_GAME), size=(180, 50)) as app:
        await app.press("h")
        await app.until("The world that game 1 left", key="up")
        assert "Exiles" in app.text and "Pink" not in app.text


def test_dormant_legacies_are_uncounted_until_the_sheet_is_told(library):
    def told():
        return next(e.value for e in Sheet(session).view(False).box() if e.key[0] is topics.DORMANT)

    session = opened(library, FIRST_GAME)
    assert told() == "not counted for Red, Blue and Yellow"
    sheet = Sheet(session)
    line = next(each for each in sheet.view(False).box() if each.key[0] is topics.DORMANT)
    sheet.answer(line, Decision(topics.DORMANT, (0, 1, 0, 0, 0, 0, 0)))
    sheet.accept()
    assert told() == "Blue 1"
    assert [each.dormant for each in session.game.world.box.lineages] == [0, 1, 0, 0, 0, 0, 0]


@pytest.mark.slow
async def test_the_tasks_are_shared_out_among_the_roles_that_the_crown_has_made(library):
    async with launched(library, campaign(library), size=(120, 40)) as app:
        await app.type(TO_THE_SITES)
        await app.until("Who does the World?")
        tiles = app.screen.query_one(BoardTiles)
        captions = [tiles.caption(option) for option in tiles.question.options]
        assert captions[:3] == ["Chancellor", "Exile", "in the box"]
        assert "Chancellor ●Red" in app.text


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_a_plaque_with_no_row_to_spare_leaves_no_exile_out(library, size):
    campaign(library, PLAIN)
    async with launched(library, size=size) as app:
        await app.until("Exiles", key="up")
        assert all(f"●{each}" in app.text for each in ("Blu", "Whi", "Bla", "Bro", "Pin"))


def test_a_legacy_that_wakes_with_no_name_on_record_is_asked_for_and_scores():
    unrecorded = before_the_fall().with_lineage(PINK, active=())
    asked = question(unrecorded, AN_EMPIRE_FALLS, topics.OTHERS_WOKEN)
    assert [row.prompt for row in asked.rows] == [PINK]  # White was Imperial as play ended
    told = AN_EMPIRE_FALLS | {topics.OTHERS_WOKEN: legacies(Pink=("The Needle",))}
    assert perform(unrecorded, told).world == perform(before_the_fall(), AN_EMPIRE_FALLS).world
    for start, card in ((unrecorded, "Steadfast"), (before_the_fall(), "The Needle")):
        with pytest.raises(Refusal, match=f"{card} is .* already"):
            perform(start, told | {topics.OTHERS_WOKEN: legacies(Pink=(card,))})
    assert question(new_box(), PLAIN, topics.OTHERS_WOKEN) is None  # nobody names legacies


def test_and_is_new_to_the_story_unlike_one_that_only_slept():
    told = AN_EMPIRE_FALLS | {topics.OTHERS_WOKEN: legacies(Pink=("The Needle",))}
    unrecorded = before_the_fall().with_lineage(PINK, active=())
    assert (PINK, "The Needle") in game_after(told, unrecorded).account.gained
    assert (PINK, "The Needle") not in game_after(AN_EMPIRE_FALLS, before_the_fall()).account.gained


async def test_a_long_title_gives_way_to_the_flags_and_the_rail(library):
    async with launched(library, demo="foundations") as app:
        await app.until("The Throne: Citizenship")
        assert app.text.splitlines()[0].split()[-2:] == ["Stars", "PRACTICE"]


def test_a_special_legacy_that_is_named_as_it_wakes_acts():
    told = FIRST_GAME | {topics.OTHERS_WOKEN: legacies(Yellow=("Revolutionary",))}
    assert any(line.startswith("Revolutionary: Yellow") for line in lines(perform(new_box(), told)))


@pytest.mark.parametrize("card", ["Blasted Pastures", "Hiding Place", "Reformer"])
def test_finishing_a_first_powers_moves_says_nothing_of_citizenship(card):
    told = PLAIN | {topics.SPECIAL: (card,)}
    state = perform(new_box(), told, until=topics.OFFER)
    assert state.decisions[-1].topic is topics.POWERS
    assert lines(state)[-1].startswith(card)
    assert question(new_box(), PLAIN, topics.POWERS) is None


@pytest.mark.parametrize(
    ("topic", "answer"), [(topics.KEPT, (1, 5)), (topics.LEGACIES, legacies(Red=("Ruthless",)))]
)
def test_a_score_that_may_have_changed_is_asked_again_from_what_was_typed(library, topic, answer):
    sheet = Sheet(opened(library, FIRST_GAME))
    line = next(each for each in sheet.view(False).lines if each.key[0] is topic)
    sheet.answer(line, Decision(topic, answer))
    asked = sheet.pending.question
    assert (asked.topic, asked.default) == (topics.SCORE, FIRST_GAME[topics.SCORE])
    assert asked.unsure and "We make it 2" in asked.hint


@pytest.mark.slow
async def test_a_figure_never_shows_an_earlier_question_or_campaign(library):
    to_the_empire = f"{TO_THE_SITES} ⏎ ⏎ ⏎ ⏎ ⏎ 2⏎ 4⏎ ⏎"
    async with launched(library, campaign(library), size=(120, 40)) as app:
        await app.type(f"{to_the_empire} 1457")
        assert "4 kept" in app.text
        app.app.open_campaign(campaign(library))
        await app.press("f9")
        await app.type(to_the_empire)
        assert "Kept: none" in app.text and "0 kept" in app.text


async def test_legacies_are_named_once_they_have_all_been_judged(library):
    async with launched(library, campaign(library)) as app:
        await app.type(f"{TO_THE_SITES} hidden␣p⏎ ⏎ ␣␣")
        assert app.app.session.state.world.site(1).name == "Hidden Place"  # not the edifice
        assert (
            app.prompt.startswith("Exiles: turn facedown") and "Red: type a legacy" not in app.text
        )
        await app.press("space")
        assert "Red: type a legacy" in app.text


def test_an_iron_hand_that_wakes_with_a_new_citizen_is_returned():
    start = new_box().with_lineage(YELLOW, active=("Iron Hand",))
    told = FIRST_GAME | {topics.LEGACIES: legacies(Yellow=())}
    said = [line for line in lines(perform(start, told)) if "Return Iron Hand" in line]
    assert [line.partition(",")[0] for line in said] == ["Yellow is a Citizen"]


def test_a_sites_relic_slots_are_hinted_as_the_table_has_corrected_them():
    start = corrected(new_box(), topics.READING, Reading("Dunes", relics=3))
    (scatter,) = (line for line in lines(perform(start, FIRST_GAME)) if "relic slots" in line)
    assert "Dunes 3" in scatter


@pytest.mark.parametrize(("points", "games"), [(9, [1, 2, 3]), (3, [])])
def test_an_imported_string_goes_on_counting_the_games_of_an_era(points, games):
    before = perform(new_box(), FIRST_GAME).world  # Red has 4, and Yellow 1
    told = (Points(RED, points), Points(YELLOW, 1))
    after = RULESET.strings.following(before, evolve(before, game=4, pad=(Tally(0, told),)))
    assert [row.game for row in after.pad if row.game] == games
    assert tuple(each for each in totals(after.pad) if each.points) == told


@pytest.mark.slow
async def test_a_score_that_is_undone_is_typed_over_and_not_onto(library):
    async with launched(library, campaign(library), size=(180, 50)) as app:
        await app.type(f"{TO_THE_SITES} ⏎ ⏎ ⏎ ⏎ ⏎ 2⏎ 4⏎ ⏎ 1⏎ ⏎ ⏎ 1⏎")
        await app.press("ctrl+z", "ctrl+o", "3", "enter")
        assert app.app.session.state.said(topics.SCORE)[0] == 3


def test_hands_are_sent_to_no_site_that_is_known_to_lose_nothing():
    moves = [line for line in lines(perform(new_box(), FIRST_GAME)) if "the denizens at" in line]
    assert [line.split()[5] for line in moves] == ["Steppe", "Green"]  # the Mines have no card


def test_an_edifice_is_suggested_before_its_ruin():
    found = search(CATALOGUE, "ramp", (Kind.EDIFICE,))
    assert found[:2] == ("Towering Rampart", "Cracked Rampart")


def test_a_setup_reminds_of_rival_only_where_no_legacy_is_named():
    world = starts.played(table.PLAIN).world
    named = starts.having(world, Red=("Seer",))
    reminded = ["with Rival" in table.setup(each, table.RED, table.BLUE) for each in (world, named)]
    assert reminded == [True, False]


def test_rival_given_only_as_a_special_card_acts_in_the_next_setup_and_is_asked_about():
    told = {topics.SPECIAL: ("Rival",), topics.HOLDER["Rival"]: table.WHITE}
    world = starts.played(table.PLAIN | told).world
    assert "Rival: White may lay out" in table.setup(world, table.RED, table.WHITE)
    assert "Rival" not in table.setup(world, table.RED, table.BLUE)
    again = table.PLAIN | {topics.WAYS: (Way.STABLE_REGIME,)}
    assert "White" in starts.asking(topics.RIVALS, again, world).prompt
    assert starts.played(again, world).world.rival is None


def test_rivals_holder_is_saved(library):
    told = {topics.SPECIAL: ("Rival",), topics.HOLDER["Rival"]: table.WHITE}
    folder = test_peeking.played(library, told).campaign.folder
    assert Folder(folder.path).game(6).world.rival is table.WHITE


def test_no_story_counts_banners_for_protection_or_takes_a_stored_site_for_lost():
    phrases = phrases_of(RULESET)
    told = [each for some in phrases["sentences"].values() for each in some]
    assert not [each for each in told if "{protection}" in each and "banner" in each]
    assert not [each for each in phrases["titles"]["lost_elder"] if "Last" in each]


def test_the_setup_command_names_no_chancellor_who_is_not_at_the_table(library, capsys):
    session = test_peeking.played(library)
    session.seat((table.BLUE, table.WHITE))
    session.campaign.folder.unlock()
    main(["--saves", str(library.path), "setup", "A"])
    assert "Chancellor as the game begins: none." in capsys.readouterr().out


@pytest.mark.slow
async def test_the_atlas_counts_no_kept_sites_until_somebody_has_said_which(library):
    session = test_peeking.played(library)
    while (asked := chronicle.ask(session.state)).topic is not topics.KEPT:
        session.decide(asked.decision(asked.default))
    session.campaign.folder.unlock()
    async with launched(library, Folder(session.campaign.folder.path), size=(120, 40)) as app:
        assert "Kept: 1 and 2" in app.text
        assert "divider" not in app.text
        await app.type("3")
        assert "3 kept" in app.text
