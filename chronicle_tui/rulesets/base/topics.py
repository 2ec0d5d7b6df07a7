"""Everything that can be asked, with the type of its answer."""

from chronicle_tui.core.decisions import Topic
from chronicle_tui.core.oath.terms import Board, Dealer, Oath, Suit
from chronicle_tui.rulesets.base.answers import (
    Boards,
    Draw,
    MapTold,
    Numbers,
    Rulers,
    Slots,
    TwoVisions,
    Ways,
    Work,
)
from chronicle_tui.rulesets.base.cards import Card, Cards

WINNER = Topic[Board]("the winner")
WAYS = Topic[Ways]("the way of winning")
VISION = Topic[Card | TwoVisions]("the winning Vision")
PLAYERS = Topic[Boards]("who played")
CITIZENS = Topic[Boards]("the Citizens")
OATH = Topic[Oath]("the new oath")
OFFER = Topic[Boards]("the offer of Citizenship")
BOARDS = Topic[Boards]("the boards")
WHOLE_MAP = Topic[MapTold]("the map as play ended")
MAP_CARDS = Topic[MapTold]("the cards at the sites that stay")
RULERS = Topic[Rulers]("who rules each site")
CROWN = Topic[Board | None]("the Bandit Crown")
EMPTY = Topic[Slots]("the sites without warbands")
EDIFICES = Topic[Slots]("where edifices stand")
EDIFICE = Topic[Card]("the edifice")
SITE = Topic[Cards]("the site and its cards")
BUILD = Topic[Work | None]("building or repairing")
BUILD_SUIT = Topic[Suit]("the suit of the edifice")
BEASTS = Topic[Slots]("the sites with a Beast")
MAP = Topic[Cards]("the new map")
TRADED_IN = Topic[Cards]("the cards traded to the Dispossessed")
TRADED_OUT = Topic[Cards]("the cards traded from the Dispossessed")
ADVISERS = Topic[Cards]("the winner's faceup advisers")
FACEDOWN_ADVISERS = Topic[Cards]("the winner's facedown advisers")
SUIT = Topic[Suit]("the winner's suit")
DRAW = Topic[Draw | None]("adding six cards")
HEAL_SUIT = Topic[Suit | None]("the largest suit of the Dispossessed")
HEAL_COUNT = Topic[Numbers]("how many cards healing added")
ADDED = Topic[Cards]("the names of the cards added")
UNDISTURBED = Topic[bool]("whether the deck was disturbed")
DECK_LEFT = Topic[Numbers]("the cards left in the world deck")
DISCARDS = Topic[Cards]("the discards and the losers' advisers")
REMOVE = Topic[Numbers]("removing six cards")
REMOVED = Topic[Cards]("the names of the cards removed")
RELICS = Topic[Cards]("the winner's relics")
LOSERS_RELICS = Topic[Cards]("the losers' relics")
RELIQUARY = Topic[Cards]("the Reliquary")
TOP_UP = Topic[None]("cleaning up the relics")
PACK = Topic[None]("packing the world")
REBUILD = Topic[Numbers]("rebuilding the deck")

# Corrections to the record.
SITE_NAME = Topic[Cards]("the site's name")
SITE_RELICS = Topic[Cards]("the site's relics")
FACEUP = Topic[Slots]("which sites are faceup")
MAPPED = Topic[None]("that the whole map is recorded")
CURRENT_OATH = Topic[Oath]("the recorded oath")
DISPOSSESSED = Topic[Cards]("the Dispossessed")
ARCHIVE_COUNTS = Topic[Numbers]("the Archive's counts")
PILE_COUNTS = Topic[Numbers]("the counts of deck and Dispossessed")
IN_DECK = Topic[Cards]("a card seen in the world deck")
IN_DISPOSSESSED = Topic[Cards]("a card seen among the Dispossessed")
TRACKING = Topic[bool]("tracking the deck")
DEALER = Topic[Dealer]("who deals")
MEND = Topic[None]("mending the world")
