"""The wizard: a Screen for the end of the game and one for each step, on a shared frame."""

from chronicle_tui.ui.steps.boards import EndOfGame, OfferCitizenship, VowAnOath
from chronicle_tui.ui.steps.cards import AddSixCards, RebuildTheDeck, RemoveSixCards
from chronicle_tui.ui.steps.frame import StepScreen
from chronicle_tui.ui.steps.sites import CleanUpMap, CleanUpRelics, ReturnTheWorld

STEP_SCREENS: tuple[type[StepScreen], ...] = (
    EndOfGame,
    VowAnOath,
    OfferCitizenship,
    CleanUpMap,
    AddSixCards,
    RemoveSixCards,
    CleanUpRelics,
    ReturnTheWorld,
    RebuildTheDeck,
)
