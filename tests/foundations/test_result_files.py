"""New Foundations at the command line."""

import json

import pytest

from tests.cli.test_readme import ROOT, blocks

FIRST_GAME = """
players = ["Red", "Blue", "Yellow"]
winner = "Red"
won_by = "usurper"
world_task = "Blue"
beacon_task = "Yellow"
legacies = { Red = ["Peacemaker"], Blue = ["Heirloom"] }
new_citizens = ["Yellow"]
kept = [1, 4, 5, 7]
build = { slot = 5, bury = "Scouts", edifice = "Towering Rampart" }
reliquary = 1
gifts = ["Yellow"]
oath = "Devotion"
suits = ["Order", "Beast", "Nomad"]
constellation = "The Inn"
names.Red = "Wren"
[sites]
1 = { name = "Golden Valley", cards = ["Hall of Mockery", "Wayside Inn", "Longbows"] }
2 = { name = "Mines", cards = [] }
3 = { name = "Ancient City", cards = ["Tents", "Wolves"] }
4 = { name = "Salt Flats", cards = ["Storyteller"] }
5 = { name = "Dunes", cards = ["Scouts"] }
6 = { name = "Steppe", cards = ["Broken Forge", "Elders"] }
7 = { name = "Buried Giant", cards = [] }
8 = { name = "Green Shore", cards = ["Rangers"] }
"""
PLAIN = {
    "players": ["Red", "Blue", "Yellow"],
    "winner": "Red",
    "won_by": "usurper",
    "world_task": "Blue",
    "beacon_task": "Yellow",
    "kept": [1, 4],
    "reliquary": 1,
    "legacy_points": 2,
    "oath": "Devotion",
    "suits": ["Order", "Beast", "Nomad"],
}
AGAIN = {"won_by": "stable regime", "oath": "Protection", "atlas_end": "recent"}
BEFORE_THE_FALL = {
    "players": ["White", "Black", "Red", "Pink", "Brown"],
    "winner": "White",
    "world_task": "Pink",
    "beacon_task": "Brown",
    "new_citizens": ["Black", "Red"],
    "legacies": {"White": "Scepter Bearer", "Pink": "The Needle", "Brown": "Seer"},
    "kept": [1, 2, 3],
    "oath": "Protection",
    "sites": {"1": {"name": "Painted Towers"}, "4": {"name": "Deep Woods"}},
}
AN_EMPIRE_FALLS = """
players = "White, Black, Pink, Brown"
winner = "pink"
won_by = "Visionary Win"
vision = "Rebellion"
atlas_end = "Recent"
world_task = "Pink"
beacon_task = "Brown"
new_citizens = "White"
legacies.White = ["Scepter Bearer", "Steadfast"]
legacies.Black = ["Circle of Swords"]
legacies.Pink = ["The Needle", "Beloved"]
legacies.Brown = []
dormant.Brown = 1
kept = [2, 3, 4, 5]
reliquary = 0
suits = ["Arcane", "Hearth", "Discord"]
[sites]
1 = { cards = ["Towering Rampart", "Garrison"] }
2 = { name = "Riverbank", cards = ["Wizard School"] }
3 = { name = "Narrow Pass", cards = [] }
4 = { cards = ["Wolves", "The Old Oak", "Convoys"] }
5 = { name = "Hidden Place", cards = ["Mushrooms"] }
6 = { name = "Steppe", cards = ["Blasted Pastures", "Elders"] }
7 = { name = "Sunken Isles", cards = [] }
8 = { name = "Fair Isle", cards = ["Tents"] }
"""


class Box:
    def __init__(self, run, file, *flags):
        self.run, self.file = run, file
        self.id = run("new", "Sky", "--ruleset", "foundations", *flags).id

    def apply(self, text=None, *flags, status=0, **keys):
        self.file.write_text(text or json.dumps(PLAIN | keys), "utf-8")
        return self.run("apply", self.id, self.file, *flags, status=status)

    def show(self, *flags):
        return json.loads(self.run("show", self.id, "--json", *flags).out)

    def of_each(self, key):
        return {colour: each[key] for colour, each in self.show()["lineages"].items() if each[key]}


@pytest.fixture
def start(run, tmp_path):
    return lambda *flags: Box(run, tmp_path / "result.toml", *flags)


@pytest.fixture
def box(start):
    return start()


def held(sites):
    return [(site["name"], [card["name"] for card in site["cards"] or ()]) for site in sites]


def test_the_first_worked_example(box):
    assert box.apply(FIRST_GAME).err == ""
    world = box.show()
    assert (world["game"], world["oath"], world["moves_owed"]) == (2, "Devotion", [])
    assert held(world["sites"]) == [
        ("Golden Valley", ["Hall of Mockery", "Wayside Inn", "Longbows"]),
        ("Salt Flats", ["Storyteller"]),
        ("Dunes", ["Towering Rampart"]),
        ("Buried Giant", []),
    ]
    assert held(world["atlas"]) == [(None, [])] * 20
    assert held(box.show("--spoilers")["atlas"][:4]) == [
        ("Mines", []), ("Ancient City", ["Tents", "Wolves"]), ("Steppe", []), ("Green Shore", []),
    ]  # fmt: skip
    assert box.of_each("points") == {"Red": 4, "Yellow": 1}
    assert box.of_each("advisers") == {"Blue": 1, "Yellow": 1}
    assert box.of_each("relics") == {"Blue": 1}
    assert {each["dormant"] for each in world["lineages"].values()} == {0}
    counts = [world[pile]["count"] for pile in ("world_deck", "dispossessed", "reliquary")]
    assert counts == [53, 18, 1]
    assert world["last_game"]["winner_name"] == "Wren"


def test_the_second_worked_example(box):
    box.apply(**BEFORE_THE_FALL)
    box.apply(AN_EMPIRE_FALLS)
    world = box.show("--spoilers")
    assert (world["oath"], world["altered"]) == ("The People", ["IV"])
    assert held(world["sites"] + world["atlas"][:4]) == [
        ("Riverbank", ["Wizard School"]),
        ("Narrow Pass", []),
        ("Deep Woods", ["Wolves", "The Old Oak"]),
        ("Hidden Place", ["Mushrooms"]),
        ("Painted Towers", ["Towering Rampart"]),
        ("Steppe", []),
        ("Sunken Isles", []),
        ("Fair Isle", []),
    ]
    imperials = {colour: role for colour, role in box.of_each("role").items() if role != "Exile"}
    assert imperials == {"White": "Citizen", "Pink": "Chancellor"}
    assert (box.of_each("points")["Pink"], box.of_each("dormant")) == (9, {"Brown": 1})
    assert world["world_deck"]["count"] == 54


def test_the_manuals_file_is_accepted(box):
    example, special = blocks("toml", (ROOT / "docs/foundations.md").read_text("utf-8"))
    box.apply(example)
    assert box.of_each("points") == {"Red": 4, "Yellow": 1}
    box.run("undo", box.id)
    box.apply(f"iron_hand_points = 2\n{special}\n{example}")
    assert box.of_each("points")["Blue"] == 2


def test_undo_redo_and_the_json_export_keep_the_world(box, run, tmp_path):
    new = box.show("--spoilers")
    box.apply(FIRST_GAME)
    after = box.show("--spoilers")
    run("undo", box.id)
    undone = box.show("--spoilers")
    assert undone["moves_owed"] and undone | {"moves_owed": []} == new
    run("redo", box.id)
    assert box.show("--spoilers") == after
    assert "Golden Valley" in run("setup", box.id).out and run("check", box.id).err == ""
    run("export", box.id, "--format", "json", "-o", tmp_path / "all.json")
    box.id = run("import", tmp_path / "all.json").id
    assert box.show("--spoilers") | {"id": ""} == after | {"id": ""}
    run("undo", box.id)


def test_what_new_foundations_has_no_use_for_says_why(box, run):
    assert "no seed" in run("export", box.id, status=1).err
    assert "New Foundations" in run("checklist", box.id, "--spoilers", status=1).err
    app = run("new", "B", "--ruleset", "foundations", "--dealer", "app", status=1)
    assert "table always deals" in app.err


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"kept": None}, "kept is required"),
        ({"oath": None}, "oath is required"),
        ({"suits": None}, "suits is required"),
        ({"legacy_points": None}, "legacy_points is required"),
        ({"oath": "Supremacy"}, "oath: Supremacy is the current oath"),
        ({"winner": "Chancellor"}, "keeps a colour"),
        ({"winner": "Pink"}, "winner: Pink is not among the players"),
        ({"won_by": "vision"}, "vision is required"),
        ({"won_by": "successor"}, "needs an Empire"),
        ({"beacon_task": "Blue"}, "beacon_task: Blue does the World"),
        ({"suits": ["Order", "Order", "Beast"]}, "suits: They must all be different"),
        ({"kept": [9]}, "kept: expected a slot"),
        ({"gifts": ["Blue"] * 3}, "gifts: Each gift costs 2"),
        ({"gifts": "Red"}, "for another player"),
        ({"build": {"slot": 2}}, "can build only at"),
        ({"build": {"slot": 1, "bury": "Tents", "edifice": "Great Market"}}, "its suit, Hearth"),
        ({"build": {"slot": 1, "bury": "Tents"}, "sites": {"1": {"cards": "Order"}}}, "no Tents"),
        ({"turned_back": "II"}, "II is not altered"),
        ({"turned_back": 4, "legacies": {"Pink": "Beloved"}}, "Beloved is active with Pink"),
        ({"legacies": {"Red": "Seer", "Pink": "Seer"}}, "Seer is in two places"),
        ({"sites": {"1": {"cards": "Baron"}}}, "from the Denizen Deck"),
        ({"sites": {"1": {"name": "Fertile Valley"}}}, "is from the base game"),
        ({"sites": {"1": {"ruler": "Red"}}}, "is from the base game"),
        ({"explored": "recent"}, "no site to explore"),
        ({"loyal_advisers": 2}, "Oaths of Loyalty"),
        ({"special": "Iron Hand"}, "say whose it is"),
        ({"era_over": True}, "the era is not over"),
        ({"oath_at_end": "Protection"}, "no card that can change the oath"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(box, keys, said):
    assert said in box.apply(status=1, **keys).err
    assert box.show()["game"] == 1


def test_a_later_game_says_where_its_sites_came_from(box):
    box.apply(sites={"2": {"name": "Mines"}})
    assert "atlas_end is required" in box.apply(status=1, **AGAIN | {"atlas_end": None}).err
    box.apply(**AGAIN, kept=[3], altered=["I"])
    assert box.show()["sites"][0]["name"] == "Mines"
    explored = AGAIN | {"oath": "Devotion", "explored": ["forgotten"], "atlas_end": None}
    assert "slot 3 is empty" in box.apply(status=1, **explored, kept=[3]).err
    box.apply(**explored, kept=[2], turned_back="I")
    world = box.show("--spoilers")
    assert (world["atlas"][0]["name"], world["altered"]) == ("Mines", [])


def test_a_win_that_is_not_for_the_winners_role_is_believed_with_a_warning(box):
    box.apply()
    assert "check the roles" in box.apply(**AGAIN, winner="Blue").err
    assert box.of_each("role")["Blue"] == "Chancellor"


def test_a_box_in_mid_campaign_knows_nothing_of_those_who_did_not_play(start):
    box = start("--game", "7", "--oath", "the people", "--denizen-deck")
    assert "chancellor is required" in box.apply(status=1).err
    assert "short is required" in box.apply(status=1, chancellor="Blue").err
    box.apply(chancellor="Blue", short=False, oath_at_end="Devotion", oath="The People")
    lineages = box.show()["lineages"]
    assert (lineages["Red"]["dormant"], lineages["Pink"]["dormant"]) == (0, None)
    box.apply('winner = "Pink"\nwon_by = "usurper"\nnames.Brown = "Jo"', "--game", "3")
    assert "would change the world" in box.apply(None, "--game", "3", status=1).err


def test_the_special_cards(box):
    box.apply(
        legacies={"Blue": ["Iron Hand", "Oaths of Loyalty"], "Red": ["Chronicler", "Heirloom"]},
        special={"the bright beacon": "Yellow", "hiding_place": "Yellow"},
        chronicler_points={"Yellow": 2},
        iron_hand_points=4,
        loyal_advisers=3,
        from_dispossessed=True,
        suits=None,
    )
    assert box.of_each("points") == {"Red": 5, "Blue": 4, "Yellow": 2}
    assert box.of_each("advisers") == {"Blue": 3, "Yellow": 1}
    assert box.of_each("relics") == {"Yellow": 1}  # a winner's Heirloom comes too late
    assert box.show()["dispossessed"]["count"] == 12


@pytest.mark.parametrize("legacies", [{}, {"Blue": "Rival"}])
def test_a_card_that_stayed(box, legacies):
    site = {"name": "Steppe", "cards": ["Tents", "Elders"], "stayed": "Elders"}
    box.apply(sites={"2": site}, legacies=legacies)
    assert held(box.show("--spoilers")["atlas"][:1]) == [("Steppe", ["Elders"])]


@pytest.mark.parametrize(
    "keys", [{"era_end": "5 points"}, {"era_end": "1 game"}, {"era_end": "date", "era_over": "yes"}]
)
def test_an_era_ends(box, keys):
    box.apply(**keys)
    (era,) = box.show()["eras"]
    assert (era["winners"], era["points"]["Red"], box.of_each("points")) == (["Red"], 5, {})


def test_a_short_stack_brings_the_dispossessed_back(box):
    box.apply(short=True)
    world = box.show()
    assert world["dispossessed"]["count"] == 6
    assert world["suit_stacks"] == {"count": 129, "suits": None}
