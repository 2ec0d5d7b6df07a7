"""Everything that New Foundations asks, with the type of its answer."""

from chronicle_tui.core.decisions import Role, Topic
from chronicle_tui.core.oath.cards import Card, Cards
from chronicle_tui.core.oath.terms import Board, Numbers, Slots, Suit
from chronicle_tui.core.topics import CITIZENS as CITIZENS
from chronicle_tui.core.topics import CURRENT_OATH as CURRENT_OATH
from chronicle_tui.core.topics import OATH as OATH
from chronicle_tui.core.topics import OATH_AT_END as OATH_AT_END
from chronicle_tui.core.topics import OFFER as OFFER
from chronicle_tui.core.topics import PACK_ADDED as PACK_ADDED
from chronicle_tui.core.topics import PLAYERS as PLAYERS
from chronicle_tui.core.topics import VISION as VISION
from chronicle_tui.core.topics import WAYS as WAYS
from chronicle_tui.core.topics import WINNER as WINNER
from chronicle_tui.rulesets.foundations.answers import Rows
from chronicle_tui.rulesets.foundations.cards import HELD, Foundation
from chronicle_tui.rulesets.foundations.world import End, EraEnd, Reading

SAME_ROLES = Topic[bool]("whether roles changed in play")
CHANCELLOR = Topic[Board | None]("the Chancellor")
RIVALS = Topic[Numbers]("the sites that Rival laid out")
ATLAS_END = Topic[End]("the end of the Atlas", brief=True)
ENDS = Topic[tuple[End, ...]]("the end that each site came from")
FILLED = Topic[Numbers]("how many slots hold a site")
SITES = Topic[Rows]("the sites and their cards")
LEGACIES = Topic[Rows]("the active legacies", Role.FOUND)
ONE_LINEAGE = Topic[Cards]("a lineage's legacies")  # a row of that form
ALTERED = Topic[tuple[Foundation, ...]]("the altered foundations", Role.FOUND)
SPECIAL = Topic[Cards]("the special cards")
HOLDER = {card: Topic[Board | None](f"who has {card}") for card in HELD}
CHRONICLED = Topic[Numbers]("the points from Chronicler")
CROWN = Topic[None]("the crown")
WORLD_TASK = Topic[Board]("who does the World", brief=True)
BEACON_TASK = Topic[Board]("who does the Beacon", brief=True)
POWERS = Topic[None]("the Throne's first powers")
WOKEN = Topic[Cards]("the legacies that wake")
OTHERS_WOKEN = Topic[Rows]("the other legacies that wake")
KEPT = Topic[Slots]("the kept sites", brief=True)
SPARED = Topic[Cards]("the cards that were spared")
BUILD = Topic[int | None]("building")
BURIED = Topic[Card | None]("the card buried")
BURIED_NAME = Topic[Cards]("the name of the card buried")
EDIFICE = Topic[Cards]("the edifice built")
DISCARDED = Topic[Cards]("what Revolutionary discarded")
RELIQUARY = Topic[Numbers]("the Reliquary", Role.FOUND)
SCORE = Topic[Numbers]("the score")
ERA_OVER = Topic[bool]("whether the era is over")
LOYAL = Topic[Numbers]("the advisers kept by Oaths of Loyalty")
WORLD = Topic[None]("the World")
BRIGHT = Topic[bool]("picking from the Dispossessed")
PICK = Topic[None]("the six picked")
SUITS = Topic[tuple[Suit, ...]]("the Beacon's suits", brief=True)
SHORT = Topic[bool]("whether a stack was short", Role.FOUND)
DRAWN = Topic[Numbers]("how many cards the stacks gave", Role.FOUND)
TURNED_BACK = Topic[Foundation | None]("the foundation turned back")
CONSTELLATION = Topic[str]("the constellation")
COUNT = Topic[Numbers]("the count of the world deck", Role.FOUND)

# Corrections to the record.
SITE = Topic[Cards]("the site and its cards")
KEPT_COUNT = Topic[Numbers]("how many sites are kept")
ALL_LEGACIES = Topic[Rows]("the lineages' legacies")
DORMANT = Topic[Numbers]("the dormant legacies")
ADVISERS = Topic[Numbers]("the starting advisers")
POINTS = Topic[Numbers]("the era's points")
FOUNDATIONS = Topic[tuple[Foundation, ...]]("the foundations")
STACKS = Topic[Numbers]("the suit stacks")
IN_RELIQUARY = Topic[Numbers]("the Reliquary's size")
ERA_END = Topic[EraEnd]("when the era ends", Role.SETTING)
READING = Topic[Reading]("what a card says", Role.SETTING)
HEIR = Topic[Board]("who takes over as Chancellor", Role.SETUP, brief=True)
FILLED_FROM = Topic[End]("the end that fills the map", Role.SETUP, brief=True)
