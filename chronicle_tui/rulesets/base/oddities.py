"""What the base game warns of. Saves hold their names, so none may be renamed or taken out."""

from chronicle_tui.core.events import Oddity, Sight

BELIEVED = "The table is believed."

TAKEN_FROM_A_SITE = Oddity(
    "taken from a site",
    "The record had {card} in slot {0}, and has now taken it away.",
    Sight.ALWAYS,
)
NOT_AT_ITS_SITE = Oddity(
    "not at its site", f"The record had {{card}} in slot {{0}}. {BELIEVED}", Sight.ALWAYS
)
CARD_TURNED_UP = Oddity(
    "card turned up",
    "{card} is in slot {0}, though the record had it elsewhere.",
    Sight.AS_SAID,
    "A card",
)
SITE_TURNED_UP = Oddity(
    "site turned up",
    "{card} is in slot {0}, though the record didn't have it there.",
    Sight.AS_SAID,
    "A site",
)
OVER_CAPACITY = Oddity(
    "over capacity",
    "{card} in slot {0} is over capacity: {1} cards where {2} fit.",
    Sight.AS_SAID,
    "The site",
)
# To say where the record had it would give away a hidden pile.
NOT_IN_THAT_PILE = Oddity(
    "not in that pile",
    f"The record had {{card}} elsewhere, not among {{0}}. {BELIEVED}",
    unnamed="one of the cards named",
)
ELSEWHERE = Oddity(
    "elsewhere", f"The record had {{card}} elsewhere. {BELIEVED}", unnamed="one of the cards named"
)
ANOTHER_FACEDOWN_SITE = Oddity(
    "another facedown site",
    f"The record didn't have {{card}} in slot {{0}}. {BELIEVED}",
    unnamed="the site named",
)

DOUBLES_REMOVED = Oddity("doubles removed", "Mended: removed duplicate {0}s ({1}).")
MISSING_PUT_BACK = Oddity("missing put back", "Mended: put the missing {0}s ({1}) {2}.")
WORLD_SIZE_OFF = Oddity(
    "world size off",
    "Deck and map hold {0} denizens, not {1}. Unless step 4 or 5 once ran short, count the world "
    "deck, then look among the Dispossessed and in the Archive.",
)
_RECOUNT = "The table is believed, and the counts by suit are now unknown."
ARCHIVE_HAD_THEM = Oddity(
    "Archive had them", f"The record had the Archive too short for those six. {_RECOUNT}"
)
ARCHIVE_LACKED_THEM = Oddity(
    "Archive lacked them", f"The record had enough cards in the Archive for those six. {_RECOUNT}"
)
STILL_IN_THE_DECK = Oddity(
    "still in the deck",
    f"By that count, {{0}} of the cards you placed would still be in the world deck. {BELIEVED}",
)
COUNT_OFF = Oddity("count off", "The table counted {0} denizens, not {1}, and is believed.")
COUNT_SHORT = Oddity(
    "count short",
    "The table counted {0} denizens, and the sites hold {1} at most. "
    "That is at least {2} too few, and is believed.",
)

# Of a result file.
NO_CHANCELLOR = Oddity(
    "no Chancellor", "players leaves out the Chancellor, who is in every game and has been counted."
)
FIRST_DECK_RESHUFFLED = Oddity(
    "first deck reshuffled",
    "The Tabletop Simulator mod reshuffles a first game's deck. If this one was played there, "
    "deck_left gives the wrong pool: undo, and give discards.",
)
RELIQUARY_UNTOLD = Oddity(
    "Reliquary untold",
    "Citizens were made in play, so relics probably left the Reliquary: give reliquary.",
)
NO_HEALING = Oddity("no healing", "heal_suit was not needed, because the Archive did not heal.")

# Only older saves have these.
DECK_DISTURBED = Oddity(
    "deck disturbed",
    "{card} can disturb the deck's order, so deck_left may give the wrong pool.",
    unnamed="Oracle or the Cracked Horn",
)
CARDS_TRADED = Oddity(
    "cards traded",
    "{card} can trade cards with the Dispossessed. If it did, give dispossessed.",
    unnamed="Pilgrimage or a Spire",
)

ALL = tuple(each for each in globals().values() if isinstance(each, Oddity))
