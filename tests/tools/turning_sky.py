"""The sample of New Foundations: its plot, and a table that names every card."""

import random
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import count

from chronicle_tui.core import chronicle
from chronicle_tui.core.game import Game, Player, Story, next_game
from chronicle_tui.core.oath.cards import Kind, known
from chronicle_tui.core.oath.terms import Oath, Suit
from chronicle_tui.rulesets.foundations import RULESET, topics
from chronicle_tui.rulesets.foundations.cards import CATALOGUE, SUIT
from chronicle_tui.rulesets.foundations.world import End
from chronicle_tui.storage.records import Bundle, Head
from tests.foundations.table import BLUE, BROWN, PINK, RED, legacies, new_box, sites
from tests.tools.sample_plots import GENERATED, STABLE, SUCCESSOR, USURPER, VISION

FOLDER = "the-turning-sky"
HOUSES = {RED: "Larkspur", BLUE: "Fenwick", BROWN: "Barleycorn", PINK: "Rosehip"}
# A new box's Atlas, from the Recent end, and the ruins that are stored at its Homelands.
ATLAS = (
    "Golden Valley", "Mines", "Riverbank", "Deep Woods", "Dunes", "Steppe", "Fair Isle",
    "Green Shore", "Salt Flats", "Narrow Pass", "Buried Giant", "Great Slum", "Rocky Coast",
    "Ancient City", "Sunken Isles", "Shrouded Woods", "Solitary Pillar", "Desolate Shore",
    "Tidal Marshes", "Broken Peaks", "Standing Stones", "Hidden Place", "Headwaters",
    "Painted Towers",
)  # fmt: skip
RUINS = {
    "Golden Valley": "Hall of Mockery",
    "Deep Woods": "Rotting Fortress",
    "Steppe": "Broken Forge",
    "Great Slum": "Squalid District",
    "Standing Stones": "Broken Clock",
    "Painted Towers": "Cracked Rampart",
}


@dataclass
class Night:
    winner: str
    ways: tuple
    active: dict  # the legacies that change
    kept: tuple  # sites
    constellation: str
    answers: dict = field(default_factory=dict)
    builds: tuple = ("", "")  # a site and an edifice
    gift: str = ""
    title: str = ""
    note: str = ""


NIGHTS = (
    Night(
        RED,
        USURPER,
        {RED: ("Peacemaker",), BLUE: ("Seer",)},
        ("Golden Valley", "Riverbank", "Dunes"),
        "The Kettle",
        {topics.OFFER: (BROWN,), topics.OATH: Oath.DEVOTION},
        gift=BROWN,
    ),
    Night(
        RED,
        STABLE,
        {BROWN: ("Wealthy",), BLUE: ()},
        ("Golden Valley", "Riverbank", "Dunes", "Steppe"),
        "The Two Chimneys",
        {topics.OATH: Oath.PROTECTION},
        builds=("Golden Valley", "Great Market"),
        title="Market Day",
        note="House Larkspur wishes it known that the market was built for the good of all, and "
        "that its standing next door to our own hall is a coincidence.\n\nHouse Barleycorn "
        "counted the takings for us, and seemed to be a long time about it.",
    ),
    Night(
        BROWN,
        SUCCESSOR,
        {PINK: ("The Needle",), BLUE: ("Ruthless",)},
        ("Golden Valley", "Riverbank", "Steppe"),
        "The Long Spoon",
        {topics.OATH: Oath.SUPREMACY},
    ),
    Night(
        PINK,
        VISION,
        {PINK: ("The Needle", "Beloved")},
        ("Deep Woods", "Green Shore", "Fair Isle"),
        "The Fox Asleep",
        {topics.VISION: "Vision of Rebellion", topics.OFFER: (BLUE,)},
        builds=("Green Shore", "School of Vines"),
    ),
    Night(
        PINK,
        STABLE,
        {RED: ()},
        ("Deep Woods", "Green Shore", "Fair Isle", "Golden Valley"),
        "The Briar Crown",
        {topics.OATH: Oath.PROTECTION},
        gift=BLUE,
    ),
    Night(
        BLUE,
        SUCCESSOR,
        {BLUE: ("Ruthless", "High Priest"), RED: ("Light Fingers",)},
        ("Deep Woods", "Green Shore", "Golden Valley", "Painted Towers"),
        "The Patient Heron",
        {topics.OATH: Oath.DEVOTION, topics.ATLAS_END: End.FORGOTTEN},
        title="The Heron Strikes",
        note="House Fenwick stood in the shallows for five games, and everybody took us for a "
        f"post. The new era begins with a clean pad, and our name at the top of it.\n\n{GENERATED}",
    ),
)


class Table:
    def __init__(self, rng):
        self.rng, self.unseen = rng, list(ATLAS)
        every = CATALOGUE.every(Kind.DENIZEN)
        self.world = {s: rng.sample([c for c in every if SUIT[c] is s], 10) for s in Suit}

    def map(self, state, night):
        """What the record has, and denizens that suit the winner's legacies and building."""
        world, rows = state.world, []
        out = {card for site in (*world.map, *world.atlas) for card in site.cards}
        active = night.active.get(night.winner) or world.box.lineage(night.winner).active
        liked = [SUIT[card] for card in active]
        for site in world.map:
            name, cards = site.name, list(site.cards)
            if not known(name):
                name = self.unseen.pop(0 if world.game == 1 else -1)
                cards = [RUINS[name]] if name in RUINS else []
            room = CATALOGUE.sites[name].capacity - len(cards)
            taste = [*Suit, *liked * 3] if name in night.kept else list(Suit)
            suits = [self.rng.choice(taste) for _ in range(room)]
            if name not in night.kept:
                suits = suits[: self.rng.randint(0, 2)]
            elif suits and name == night.builds[0]:
                suits[0] = SUIT[night.builds[1]]
            for suit in suits:
                cards.append(next(card for card in self.world[suit] if card not in out))
                out.add(cards[-1])
            rows.append((name, *cards))
        return sites(*rows)

    def say(self, state, asked, night):
        slots = {site.name: slot for slot, site in state.world.sites()}
        match asked.topic:
            case topics.WINNER:
                return night.winner
            case topics.WAYS:
                return night.ways
            case topics.PLAYERS:
                return tuple(HOUSES)
            case topics.SITES:
                return self.map(state, night)
            case topics.LEGACIES:
                return legacies(**{b: night.active[b] for b in HOUSES if b in night.active})
            case topics.WORLD_TASK | topics.BEACON_TASK:
                return self.rng.choice([each.value for each in asked.options if not each.why_not])
            case topics.KEPT:
                return tuple(sorted(slots[name] for name in night.kept))
            case topics.BUILD:
                return slots.get(night.builds[0])
            case topics.EDIFICE:
                return night.builds[1:]
            case topics.BURIED:
                return next(o.value for o in asked.options if o.value not in CATALOGUE.ruin_of)
            case topics.RELIQUARY:
                return (self.rng.randint(1, 3),)
            case topics.SCORE:
                return (asked.default[0], *(int(board is night.gift) for board in state.others))
            case topics.SUITS:
                return tuple(self.rng.sample(list(Suit), 3))
            case topics.CONSTELLATION:
                return night.constellation
        return night.answers.get(asked.topic, asked.default)


def played(seed):
    table, games = Table(random.Random(seed)), [Game(new_box())]
    seated = tuple(Player(board, f"House {house}") for board, house in HOUSES.items())
    for number, night in enumerate(NIGHTS):
        state = chronicle.begin(games[-1].world, str(seed))
        while asked := chronicle.ask(state):
            state = chronicle.decide(state, asked.decision(table.say(state, asked, night))).state
        day = date(2026, 3, 6) + timedelta(weeks=3 * number)
        games.append(next_game(games[-1], state, Story(str(day), night.note, seated, night.title)))
    return Bundle(Head("The Turning Sky", str(seed), RULESET.name), tuple(games))


def worth_browsing(world):
    paired = any(len(site.edifices) > 1 for site in world.map)
    return paired and [era.last_game for era in world.eras] == [5]


def made():
    return next(each for each in map(played, count()) if worth_browsing(each.games[-1].world))
