"""A Chronicle of New Foundations on the core, and the two worked examples."""

from attrs import evolve

from chronicle_tui.core import chronicle, view
from chronicle_tui.core.chance import Chance
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.game import Game
from chronicle_tui.core.moves import moves
from chronicle_tui.core.oath.terms import Dealer, Oath, Suit, Way
from chronicle_tui.rulesets.foundations import LINEAGES, RULESET, box, topics
from chronicle_tui.rulesets.foundations.answers import Row
from chronicle_tui.rulesets.foundations.checklists.table import Table
from chronicle_tui.rulesets.foundations.world import End, Site, padded

RED, BLUE, WHITE, YELLOW, BLACK, BROWN, PINK = LINEAGES


def new_box(packs=()):
    return box.new_box(Dealer.TABLE, Chance("", 0), packs)


def sites(*rows):
    return tuple(Row(slot, cards) for slot, cards in enumerate(rows, 1))


def legacies(**active):
    return tuple(Row(LINEAGES.index(board) + 1, cards) for board, cards in active.items())


def perform(world, answers, until=None):
    """Whatever is not among the answers takes its default. It stops at the topic `until`."""
    state = chronicle.begin(world, "")
    while (asked := chronicle.ask(state)) and asked.topic is not until:
        answer = answers.get(asked.topic, asked.default)
        state = chronicle.decide(state, asked.decision(answer)).state
    return state


def question(world, answers, topic):
    return chronicle.ask(perform(world, answers, until=topic))


def asked(state):
    return [each.topic for each in state.decisions]


def lines(state):
    made = moves(Table(state.start.game), view.goal(state, None, spoilers=False))
    return [action.line for action in made.actions]


def corrected(world, topic, answer, slot=0):
    return chronicle.correct(world, "", Decision(topic, answer, slot))[0]


def setup(world, *seats):
    shown = view.game(Game(world), spoilers=False)
    return " ".join(each.line for each in RULESET.checklists.setup_actions(shown, seats, False))


def names(some):
    return [site.name for site in some if not site.is_absent]


PLAIN = {
    topics.WINNER: RED,
    topics.WAYS: (Way.USURPER,),
    topics.PLAYERS: (RED, BLUE, WHITE, YELLOW),
    topics.WORLD_TASK: BLUE,
    topics.BEACON_TASK: YELLOW,
    topics.KEPT: (1, 4),
    topics.RELIQUARY: (2,),
    topics.SUITS: (Suit.ORDER, Suit.BEAST, Suit.NOMAD),
}

FIRST_GAME = PLAIN | {
    topics.PLAYERS: (RED, BLUE, YELLOW),
    topics.SITES: sites(
        ("Golden Valley", "Hall of Mockery", "Wayside Inn", "Longbows"),
        ("Mines",),
        ("Ancient City", "Tents", "Wolves"),
        ("Salt Flats", "Storyteller"),
        ("Dunes", "Scouts"),
        ("Steppe", "Broken Forge", "Elders"),
        ("Buried Giant",),
        ("Green Shore", "Rangers"),
    ),
    topics.LEGACIES: legacies(Red=("Peacemaker",), Blue=("Heirloom",)),
    topics.OFFER: (YELLOW,),
    topics.KEPT: (1, 4, 5, 7),
    topics.BUILD: 5,
    topics.EDIFICE: ("Towering Rampart",),
    topics.RELIQUARY: (1,),
    topics.SCORE: (3, 0, 1),
    topics.OATH: Oath.DEVOTION,
}


def before_the_fall():
    kept = tuple(Site(name, True) for name in ("Painted Towers", "Riverbank", "Narrow Pass"))
    world = new_box()
    world = evolve(
        world,
        game=4,
        new=False,
        oath=Oath.PROTECTION,
        chancellor=WHITE,
        citizens=(RED, BLACK),
        map=padded(kept),
        atlas=world.atlas[len(kept) :],
    )
    for board, card in ((WHITE, "Scepter Bearer"), (PINK, "The Needle"), (BROWN, "Seer")):
        world = world.with_lineage(board, active=(card,))
    return world.with_box(reliquary=3)


AN_EMPIRE_FALLS = {
    topics.WINNER: PINK,
    topics.WAYS: (Way.VISION,),
    topics.VISION: "Vision of Rebellion",
    topics.PLAYERS: (WHITE, BLACK, BROWN, PINK),
    topics.ATLAS_END: End.RECENT,
    topics.SITES: sites(
        ("Painted Towers", "Towering Rampart", "Garrison"),
        ("Riverbank", "Wizard School"),
        ("Narrow Pass",),
        ("Deep Woods", "Wolves", "The Old Oak", "Convoys"),
        ("Hidden Place", "Mushrooms"),
        ("Steppe", "Blasted Pastures", "Elders"),
        ("Sunken Isles",),
        ("Fair Isle", "Tents"),
    ),
    topics.LEGACIES: legacies(
        White=("Scepter Bearer", "Steadfast"),
        Black=("Circle of Swords",),
        Brown=(),
        Pink=("Beloved",),
    ),
    topics.SPECIAL: ("Blasted Pastures",),
    topics.WORLD_TASK: PINK,
    topics.BEACON_TASK: BROWN,
    topics.OFFER: (WHITE,),
    topics.KEPT: (2, 3, 4, 5),
    topics.RELIQUARY: (0,),
    topics.SUITS: (Suit.ARCANE, Suit.HEARTH, Suit.DISCORD),
}
