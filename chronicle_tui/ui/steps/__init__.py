"""The wizard: a Screen for the end of the game and one for each step, on a shared frame."""

from collections.abc import Callable

from chronicle_tui.ui.steps.frame import StepScreen
from chronicle_tui.ui.steps.s0_end_of_game import EndOfGame
from chronicle_tui.ui.steps.s1_vow_oath import VowAnOath
from chronicle_tui.ui.steps.s2_offer_citizenship import OfferCitizenship
from chronicle_tui.ui.steps.s3_clean_up_map import CleanUpMap
from chronicle_tui.ui.steps.s4_add_six_cards import AddSixCards
from chronicle_tui.ui.steps.s5_remove_six_cards import RemoveSixCards
from chronicle_tui.ui.steps.s6_clean_up_relics import CleanUpRelics
from chronicle_tui.ui.steps.s7_return_world import ReturnTheWorld
from chronicle_tui.ui.steps.s8_rebuild_deck import RebuildTheDeck

STEP_SCREENS: tuple[Callable[[], StepScreen], ...] = (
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
