"""The five tasks, as steps. Each step has one list of moves."""

from chronicle_tui.rulesets.foundations.tasks import (
    beacon,
    empire,
    end_of_game,
    score,
    stars,
    sun,
    throne,
    world,
)

STEPS = (
    end_of_game.STEP,
    sun.LEGACIES,
    sun.CROWN,
    throne.CITIZENSHIP,
    empire.SHAPE,
    empire.BUILD,
    throne.RELICS,
    score.STEP,
    throne.OATH,
    world.STEP,
    beacon.STEP,
    stars.STEP,
)
