"""The sentences of the next game's setup, and of taking it back. `box.set_up` has what is out."""

from copy import deepcopy

from chronicle_tui.core.oath.terms import Board
from chronicle_tui.rulesets.base import SIX_BOARDS
from chronicle_tui.rulesets.base.setup import BANNERS
from tests.support.hands import reads


@reads(
    r"Put out the goal|Put 1 favor on the People|Put \d favor in each bank|Pick who|.* any board"
)
@reads(r"Everyone takes their board")
def _(box):
    """Nothing that a change could touch."""


@reads(r"Deal the stack onto the mat")
def _(box):
    assert box.boxed
    box.boxed, box.laid, box.stack, box.set_up["map"] = False, False, [], True


@reads(r"The Chancellor takes 2 favor.*title\.(?: Also (.*)\.)?")
def _(box, banner):
    box.set_up["banner"] = banner


@reads(r"The Chancellor (?!takes 2)(?:gives up (.*?))?(?: and )?(?:takes (.*))?\.$")
def _(box, old, new):
    assert box.set_up["banner"] == old
    box.set_up["banner"] = new


@reads(r"Every other player takes 1 favor, 1 secret and 3 warbands\.(.*)")
def _(box, colours):
    box.set_up["purple"] = {board for board in SIX_BOARDS if board in colours}


@reads(r"(\w+) swaps their 3 warbands for (purple|their own)")
def _(box, board, colour):
    assert (Board(board) in box.set_up["purple"]) != (colour == "purple")
    box.set_up["purple"] ^= {Board(board)}


def sites(box):
    return {slot: (spot.name, spot.faceup, sorted(spot.cards)) for slot, spot in box.map.items()}


@reads(r"Put (?:\d+ )?purple warbands? on the map")
def _(box):
    assert "warbands" not in box.set_up
    box.set_up["warbands"] = sites(box)


@reads(
    r"Put (?:any favor and secrets printed there|(?:\d favor|\d secrets?| and )+) on (?!the Peo)"
)
def _(box):
    box.set_up["tokens"] = sites(box)


@reads(r"Deal the top 4 relics to the Reliquary")
def _(box):
    assert "reliquary" not in box.set_up
    box.set_up["reliquary"] = box.relic_deck[:4]


@reads(r"From the bottom of the world deck, deal")
def _(box):
    assert box.stacked and "cards" not in box.set_up
    box.set_up["cards"] = deepcopy(box.deck)


@reads(r"In turn order, each player puts their pawn on a faceup site\.(.*)")
def _(box, detail):
    box.set_up["pawns"] = sites(box)
    if "Keep 1 card" in detail:
        box.set_up["advisers"] = box.set_up["cards"]


@reads(r"Each player keeps 1 card")
def _(box):
    box.set_up["advisers"] = box.set_up["cards"]


def take_back(box, *parts):
    box.set_up = {part: value for part, value in box.set_up.items() if part not in parts}


@reads(r"Take the setup's warbands, favor, secrets and pawns off the map")
def _(box):
    take_back(box, "warbands", "tokens", "pawns")


@reads(r"Gather every card that the setup dealt")
def _(box):
    take_back(box, "cards", "advisers")


@reads(r"Put the Reliquary's relics back on top")
def _(box):
    take_back(box, "reliquary")


@reads(r"Return the players' favor, secrets, warbands and banners")
def _(box):
    take_back(box, "banner", "purple", "map")
    assert box.set_up == {}


def check_setup(box, mapped):
    """All of it is there, and was made for the box as it now is."""
    set_up = box.set_up
    assert set_up["banner"] == BANNERS.get(box.oath)
    assert set_up["purple"] == box.citizens or not mapped
    assert set_up["warbands"] == set_up["pawns"] == set_up.get("tokens", sites(box)) == sites(box)
    assert set_up["reliquary"] == box.relic_deck[:4]
    assert set_up["cards"] == set_up["advisers"] == box.deck
