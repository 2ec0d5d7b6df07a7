"""The base game's cards: its catalogue, short names for that, and the cards that rules name."""

from pathlib import Path

from chronicle_tui.core.oath.cards import Kind
from chronicle_tui.rulesets.catalogues import read_catalogue

CATALOGUE = read_catalogue(
    Path(__file__).parent / "catalogue", (Kind.DENIZEN, Kind.RELIC, Kind.SITE)
)

# These know the packs' cards too.
KIND, SUIT, NUMBER = CATALOGUE.kind, CATALOGUE.suit, CATALOGUE.number  # a ruin has no suit
RUIN_OF, INTACT_OF, SITES = CATALOGUE.ruin_of, CATALOGUE.intact_of, CATALOGUE.sites
only, piece, by_suit = CATALOGUE.only, CATALOGUE.piece, CATALOGUE.by_suit
blank, blanked = CATALOGUE.blank, CATALOGUE.blanked
suit_only, descriptions = CATALOGUE.suit_only, CATALOGUE.descriptions

# A card's place among these is its id in a seed.
DENIZENS, EDIFICES, RELICS = map(CATALOGUE.every, (Kind.DENIZEN, Kind.EDIFICE, Kind.RELIC))

EDIFICE_OF = {SUIT[card]: card for card in RUIN_OF}
ADVISER_ONLY = frozenset(CATALOGUE.flagged("adviser-only"))
WORLD_SIZE = 54  # the first denizens are the world of a new box

BANDIT_CROWN = "Bandit Crown"
BROKEN_FORGE = "Broken Forge"
DROWNED_CITY = "Drowned City"
FOREST_TEMPLE = "Forest Temple"
MARRIAGE = "Marriage"
PLEDGE_TO_DISCORD = "Pledge to Discord"
SALT_THE_EARTH = "Salt the Earth"
