"""A module for the end of the game, and one for each of the eight steps."""

from chronicle_tui.rulesets.base.steps import (
    s0_end_of_game,
    s1_vow_oath,
    s2_offer_citizenship,
    s3_clean_up_map,
    s4_add_six_cards,
    s5_remove_six_cards,
    s6_clean_up_relics,
    s7_return_world,
    s8_rebuild_deck,
)

STEPS = (
    s0_end_of_game.STEP,
    s1_vow_oath.STEP,
    s2_offer_citizenship.STEP,
    s3_clean_up_map.STEP,
    s4_add_six_cards.STEP,
    s5_remove_six_cards.STEP,
    s6_clean_up_relics.STEP,
    s7_return_world.STEP,
    s8_rebuild_deck.STEP,
)
