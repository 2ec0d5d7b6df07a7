"""Everything that the base game asks, with the type of its answer."""

from chronicle_tui.core.decisions import Role, Topic
from chronicle_tui.core.oath.cards import Card, Cards
from chronicle_tui.core.oath.terms import Board, Boards, Dealer, Numbers, Slots, Suit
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
from chronicle_tui.rulesets.base.answers import Construction, Draw, MapTold, Rulers

BOARDS = Topic[Boards]("the boards", Role.CHECKED)
WHOLE_MAP = Topic[MapTold]("the map as play ended")
MAP_CARDS = Topic[MapTold]("the cards at the sites that stay")
RULERS = Topic[Rulers]("who rules each site")
CROWN = Topic[Board | None]("the Bandit Crown")
EMPTY = Topic[Slots]("the sites without warbands")
EDIFICES = Topic[Slots]("where edifices stand")
EDIFICE = Topic[Card]("the edifice")
SITE = Topic[Cards]("the site and its cards")
BUILD = Topic[Construction | None]("building or repairing")
BUILD_SUIT = Topic[Suit]("the suit of the edifice")
BEASTS = Topic[Slots]("the sites with a Beast")
MAP = Topic[Cards]("the new map", Role.FOUND)
TRADED_IN = Topic[Cards]("the cards traded to the Dispossessed")
TRADED_OUT = Topic[Cards]("the cards traded from the Dispossessed")
ADVISERS = Topic[Cards]("the winner's faceup advisers")
FACEDOWN_ADVISERS = Topic[Cards]("the winner's facedown advisers")
SUIT = Topic[Suit]("the winner's suit", brief=True)
DRAW = Topic[Draw | None]("adding six cards", Role.CHECKED)
HEAL_SUIT = Topic[Suit | None]("the largest suit of the Dispossessed", Role.CHECKED)
HEAL_COUNT = Topic[Numbers]("how many cards healing added", Role.CHECKED)
ADDED = Topic[Cards]("the names of the cards added", Role.CHECKED)
UNDISTURBED = Topic[bool]("whether the deck was disturbed")
DECK_LEFT = Topic[Numbers]("the cards left in the world deck")
DISCARDS = Topic[Cards]("the discards and the losers' advisers")
REMOVE = Topic[Numbers]("removing six cards", Role.FOUND)
REMOVED = Topic[Cards]("the names of the cards removed", Role.CHECKED)
RELICS = Topic[Cards]("the winner's relics")
LOSERS_RELICS = Topic[Cards]("the losers' relics")
RELIQUARY = Topic[Cards]("the Reliquary")
TOP_UP = Topic[None]("cleaning up the relics")
PACK = Topic[None]("packing the world")
REBUILD = Topic[Numbers]("rebuilding the deck", Role.FOUND)

# Corrections to the record.
SITE_NAME = Topic[Cards]("the site's name")
SITE_RELICS = Topic[Cards]("the site's relics")
FACEUP = Topic[Slots]("which sites are faceup")
MAPPED = Topic[None]("that the whole map is recorded")
DISPOSSESSED = Topic[Cards]("the Dispossessed")
ARCHIVE_COUNTS = Topic[Numbers]("the Archive's counts")
PILE_COUNTS = Topic[Numbers]("the counts of deck and Dispossessed")
IN_DECK = Topic[Cards]("a card seen in the world deck")
IN_DISPOSSESSED = Topic[Cards]("a card seen among the Dispossessed")
TRACKING = Topic[bool]("tracking the deck", Role.SETTING)
DEALER = Topic[Dealer]("who deals", Role.SETTING)
MEND = Topic[None]("mending the world")
