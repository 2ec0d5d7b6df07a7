"""A Tabletop Simulator save gives the world as its game began, or a refusal. Never another."""

import json

import pytest

from chronicle_tui.core.oath.terms import Board, Oath
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.base.seeds.search import read_seeds
from chronicle_tui.rulesets.base.seeds.tts_save import read_save
from chronicle_tui.rulesets.base.world import Site
from tests.cli.test_players_files import GAME_4, INPUTS


def state_in(name):
    save = json.loads((INPUTS / f"tts-{name}.json").read_text("utf-8"))
    return json.loads((save["ObjectStates"] or [save])[0]["LuaScriptState"])


IMPORTED, FIRST, LANTERN = map(state_in, ("after-import", "first-game", "state-on-an-object"))
(LANTERNS_SEED,) = read_seeds(LANTERN["chronicleStateString"])
EMPTY = ["NONE", False]


def saved(state, **changes):
    return read_save(json.dumps({"LuaScriptState": json.dumps(state | changes)}))


def with_cards(state, slot, *cards):
    """The key for the map's cards, with others in one slot."""
    sites = list(state["curMapNormalCards"])
    sites[slot - 1] = [*cards, *[EMPTY] * (3 - len(cards))]
    return {"curMapNormalCards": sites}


def imported(run, library, name):
    outcome = run("import", INPUTS / f"tts-{name}.json")
    folder = library.find(outcome.id)
    (number,) = folder.numbers()
    return folder.head().name, folder.game(number), outcome.err


def test_a_save_made_after_an_import_is_that_game(run, library):
    name, game, warnings = imported(run, library, "after-import")
    world = game.world
    assert (name, world.game, world.oath, warnings) == ("Saltmarsh Annals", 5, Oath.DEVOTION, "")
    assert (world.citizens, len(world.dispossessed)) == ((Board.BLUE,), 24)
    assert world.site(1) == Site("River", True, ("Scouts", "Tents"))
    assert (world.deck[0], world.relic_deck[0]) == ("Vision of Sanctuary", "Brass Horse")
    assert game.previous.winner is None
    assert read_seeds(run("export", name).out)[0].game.world == world


def test_a_first_game_in_play_is_worked_out(run, library):
    name, game, warnings = imported(run, library, "first-game")
    assert (name, game.number, game.world.oath, warnings) == ("Reedwater", 1, Oath.DEVOTION, "")
    assert game.world.site(2) == Site("Deep Woods")
    assert game.world == read_seeds(FIRST["ingameStateString"])[0].game.world


def test_play_changes_nothing_of_how_a_first_game_began():
    sites = [FIRST["curMapSites"][0], ["Deep Woods", False], *FIRST["curMapSites"][2:]]
    later = FIRST | with_cards(FIRST, 2, ["Wolves", False], ["Map", True])
    later |= with_cards(later, 3) | {"curMapSites": sites}
    later["curPlayerStatus"] = FIRST["curPlayerStatus"] | {"Red": ["Citizen", True]}
    assert saved(later) == saved(FIRST)


def test_a_first_game_from_a_random_setup_has_the_deck_as_it_was_shuffled():
    deck = FIRST["curWorldDeckCards"][::-1]
    seed = FIRST["ingameStateString"].replace("0403FFFF", "04FFFFFF").replace("26FF", "0E03", 1)
    world = saved(FIRST, chronicleStateString=seed, curWorldDeckCards=deck).game.world
    assert (world.site(2).cards, world.deck[0]) == (("Longbows",), "Wrestlers")


def test_a_new_table_is_a_new_box(run, library):
    _, game, warnings = imported(run, library, "new-table")
    assert (game.number, len(game.world.denizens)) == (1, 54)
    assert "new box" in warnings and "2.0.4" not in warnings


def test_a_table_under_manual_control_is_refused(run):
    refusal = run("import", INPUTS / "tts-manual-control.json", status=1).err
    assert "manual control" in refusal and "keeps no chronicle" in refusal


def test_the_state_may_be_on_an_object(run, library):
    name, game, _ = imported(run, library, "state-on-an-object")
    assert (name, game.world.oath, game.world.citizens) == ("Lantern Coast", Oath.PEOPLE, ("Red",))
    assert game == LANTERNS_SEED.game


@pytest.mark.parametrize("in_play", [False, True])
def test_a_new_name_and_oath_are_taken_and_the_last_winner_stays(in_play):
    table = saved(LANTERN, curChronicleName="Dusk", curOath="Protection", isGameInProgress=in_play)
    assert (table.name, table.game.world.oath) == ("Dusk", Oath.PROTECTION)
    assert table.game.previous == LANTERNS_SEED.game.previous


def test_another_groups_game_of_the_same_number_has_no_winner_from_the_stale_seed():
    table = saved(LANTERN, chronicleStateString=GAME_4).game
    assert (table.world, table.previous.winner) == (LANTERNS_SEED.game.world, None)


@pytest.mark.parametrize(("flipped", "side"), [(False, "Great Spire"), (True, "Fallen Spire")])
def test_an_edifice_goes_by_both_its_sides(flipped, side):
    table = saved(IMPORTED | with_cards(IMPORTED, 6, ["Great Spire / Fallen Spire", flipped]))
    assert table.game.world.site(6).cards == (side,)


@pytest.mark.parametrize(
    "changes",
    [
        {"isGameInProgress": True},
        {"curGameCount": 5},
        {"curGameCount": 5, "isGameInProgress": True},
    ],
)
def test_in_play_and_in_the_chronicle_the_seed_is_the_world(changes):
    assert saved(LANTERN | with_cards(LANTERN, 6, ["Keep", False]), **changes) == LANTERNS_SEED


@pytest.mark.parametrize(
    "state",
    [
        IMPORTED | {"isGameInProgress": True},
        LANTERN | {"isGameInProgress": True, "chronicleStateString": GAME_4},
        LANTERN | {"isGameInProgress": True}
        | {"curWorldDeckCards": LANTERN["curWorldDeckCards"][::-1]},
        FIRST | {"curGameCount": 2, "isGameInProgress": False},
        FIRST | {"curWorldDeckCards": ["Oracle", *FIRST["curWorldDeckCards"][1:]]},
        IMPORTED | with_cards(IMPORTED, 6, ["Keep", False]),
        LANTERN | {"chronicleStateString": GAME_4, "curGameCount": 5}
        | {"ingameStateString": LANTERN["chronicleStateString"]},
        {"chronicleStateString": GAME_4, "curGameCount": 7},
    ],
    ids=[
        "in play after an import", "over another game 4", "over another deal", "first Chronicle",
        "not the first box", "a card twice", "a Chronicle after an import", "too few keys",
    ],
)  # fmt: skip
def test_where_the_world_cannot_be_told_the_mods_export_is_asked_for(state):
    with pytest.raises(Refusal, match=r"does not hold the world .* Export Chronicle"):
        saved(state)


def test_two_states_that_differ_are_refused():
    own, fork = ({"LuaScriptState": json.dumps(state)} for state in (IMPORTED, LANTERN))
    with pytest.raises(Refusal, match="more than one chronicle"):
        read_save(json.dumps(own | {"ObjectStates": [fork]}))


@pytest.mark.parametrize(
    ("name", "why"),
    [("Baron", "the Denizen Deck"), ("Defame", "New Foundations"), ("Zz", "damaged")],
)
def test_a_strange_card_is_refused_and_not_named(name, why):
    with pytest.raises(Refusal, match=why) as refusal:
        saved(IMPORTED, curWorldDeckCards=[name])
    assert name not in str(refusal.value)


@pytest.mark.parametrize("key", [key for key in IMPORTED if key.startswith("cur")])
def test_a_key_of_the_wrong_kind_is_refused_or_changes_nothing(key):
    for value in (None, -1, 2.5, "x", [[]] * 7, [["River"]] * 8, {"Red": 1}, {"a": []}):
        try:
            table = saved(IMPORTED, **{key: value})
        except Refusal:
            continue
        assert table.game.world == saved(IMPORTED).game.world, value
