"""The wizard: a Screen for the end of the game and one for each step, on a shared frame."""

from chronicle_tui.ui.step_screen import StepScreen


def screen_for(step: int) -> StepScreen:
    """Each is imported when it is reached, with the widgets that only it needs."""
    match step:
        case 0:
            from chronicle_tui.ui.base.steps.s0_end_of_game import EndOfGame

            return EndOfGame()
        case 1:
            from chronicle_tui.ui.base.steps.s1_vow_oath import VowAnOath

            return VowAnOath()
        case 2:
            from chronicle_tui.ui.base.steps.s2_offer_citizenship import OfferCitizenship

            return OfferCitizenship()
        case 3:
            from chronicle_tui.ui.base.steps.s3_clean_up_map import CleanUpMap

            return CleanUpMap()
        case 4:
            from chronicle_tui.ui.base.steps.s4_add_six_cards import AddSixCards

            return AddSixCards()
        case 5:
            from chronicle_tui.ui.base.steps.s5_remove_six_cards import RemoveSixCards

            return RemoveSixCards()
        case 6:
            from chronicle_tui.ui.base.steps.s6_clean_up_relics import CleanUpRelics

            return CleanUpRelics()
        case 7:
            from chronicle_tui.ui.base.steps.s7_return_world import ReturnTheWorld

            return ReturnTheWorld()
        case _:
            from chronicle_tui.ui.base.steps.s8_rebuild_deck import RebuildTheDeck

            return RebuildTheDeck()
