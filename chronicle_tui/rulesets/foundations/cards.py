"""The catalogue of New Foundations, its own words, and the cards that rules name."""

from collections.abc import Collection
from enum import StrEnum
from pathlib import Path

from chronicle_tui.core.oath.cards import Card, Kind
from chronicle_tui.rulesets.catalogues import read_catalogue, rows

FOLDER = Path(__file__).parent / "catalogue"
CATALOGUE = read_catalogue(FOLDER, tuple(Kind))
KIND, SUIT = CATALOGUE.kind, CATALOGUE.suit  # a ruin keeps its suit, and a legacy shows one


class Foundation(StrEnum):
    MAPS = "I"
    TRIBES = "II"
    AMBITIONS = "III"
    FELLOWSHIP = "IV"
    FAVOR = "V"
    SECRET = "VI"


def in_order(some: Collection[Foundation | None]) -> tuple[Foundation, ...]:
    return tuple(each for each in Foundation if each in some)


class Goal(StrEnum):
    """Of a legacy."""

    SITES = "most-sites"
    SCEPTER = "grand-scepter"
    FAVOR = "peoples-favor"
    SECRET = "darkest-secret"
    RELIC = "highest-relic"
    SUIT = "most-of-suit"


_LEGACIES = rows(FOLDER / "legacies.csv")
GOAL: dict[Card, Goal] = {row["name"]: Goal(row["goal"]) for row in _LEGACIES}
ALTERS = {row["name"]: Foundation(row["alters"]) for row in _LEGACIES if row["alters"]}
ALTERED_BY = {foundation: card for card, foundation in ALTERS.items()}
# The normal side's name, and the altered one's.
SIDES = {
    Foundation(r["number"]): (r["normal"], r["altered"]) for r in rows(FOLDER / "foundations.csv")
}

WORLD_SIZE = 60  # denizens
MOST_ACTIVE = 3
RELIQUARY_SIZE = 5
FOR_WINNING = 3  # points
GIFT_COST = 2

ANCIENT_CITY = "Ancient City"
BLASTED_PASTURES = "Blasted Pastures"
BRIGHT_BEACON = "The Bright Beacon"
CHRONICLER = "Chronicler"
GATEKEEPER = "Gatekeeper"
GREAT_ARCHITECT = "Great Architect"
HALL_OF_BANDITS = "Hall of Bandits"
HALL_OF_MINISTERS = "Hall of Ministers"
HEIRLOOM = "Heirloom"
HIDING_PLACE = "Hiding Place"
IRON_HAND = "Iron Hand"
OATHS_OF_LOYALTY = "Oaths of Loyalty"
REFORMER = "Reformer"
REVOLUTIONARY = "Revolutionary"
RIVAL = "Rival"
RUINED_BATHS = "Ruined Baths"
RUINED_TEMPLE = "Ruined Temple"
STEADFAST = "Steadfast"
STONE_BATHS = "Stone Baths"
THE_EAR = "The Ear"
WORLD_CRAFTER = "World Crafter"

SPECIAL = CATALOGUE.flagged("tasks")
# These act while legacies are judged, so they are told of there, and never asked about.
WHILE_JUDGING = (GATEKEEPER, STEADFAST, STONE_BATHS, RUINED_BATHS)
# What these do matters only if somebody holds them, and it matters who.
HELD = (
    CHRONICLER, REFORMER, HIDING_PLACE, IRON_HAND, RIVAL, GREAT_ARCHITECT, REVOLUTIONARY, HEIRLOOM,
    THE_EAR, OATHS_OF_LOYALTY, BRIGHT_BEACON,
)  # fmt: skip
KEEP_A_RELIC = (HIDING_PLACE, HEIRLOOM)
