"""A decision: one human answer to one question."""

from enum import StrEnum

from attrs import frozen

Values = tuple[str, ...]


class Topic(StrEnum):
    """What a question is about. The values are saved, and read well after "took back"."""

    WINNER = "the winner"
    WAYS = "the way of winning"
    VISION = "the winning Vision"
    PLAYERS = "who played"
    CITIZENS = "the Citizens"
    OATH = "the new oath"
    OFFER = "the offer of Citizenship"
    BOARDS = "the boards"
    RULERS = "who rules each site"
    CROWN = "the Bandit Crown"
    EMPTY = "the sites without warbands"
    EDIFICES = "where edifices stand"
    EDIFICE = "the edifice"
    SITE = "the site and its cards"
    BUILD = "building or repairing"
    BUILD_SUIT = "the suit of the edifice"
    BEASTS = "the sites with a Beast"
    MAP = "the new map"
    ADVISERS = "the winner's faceup advisers"
    FACEDOWN_ADVISERS = "the winner's facedown advisers"
    SUIT = "the winner's suit"
    DRAW = "adding six cards"
    HEAL_SUIT = "the largest suit of the Dispossessed"
    HEAL_COUNT = "how many cards healing added"
    ADDED = "the names of the cards added"
    DECK_LEFT = "the cards left in the world deck"
    DISCARDS = "the discards and the losers' advisers"
    REMOVE = "removing six cards"
    REMOVED = "the names of the cards removed"
    RELICS = "the winner's relics"
    LOSERS_RELICS = "the losers' relics"
    RELIQUARY = "the Reliquary"
    TOP_UP = "cleaning up the relics"
    PACK = "packing the world"
    REBUILD = "rebuilding the deck"
    # Corrections to the record.
    SITE_NAME = "the site's name"
    SITE_RELICS = "the site's relics"
    FACEUP = "which sites are faceup"
    MAPPED = "that the whole map is recorded"
    CURRENT_OATH = "the recorded oath"
    DISPOSSESSED = "the Dispossessed"
    ARCHIVE_COUNTS = "the Archive's counts"
    PILE_COUNTS = "the counts of deck and Dispossessed"
    IN_DECK = "a card seen in the world deck"
    IN_DISPOSSESSED = "a card seen among the Dispossessed"
    TRACKING = "tracking the deck"
    DEALER = "who deals"
    MEND = "mending the world"


@frozen
class Decision:
    topic: Topic
    values: Values = ()
    slot: int = 0  # the slot that the question was about, if any
    house_rule: bool = False

    @property
    def key(self) -> tuple[Topic, int]:
        return self.topic, self.slot
