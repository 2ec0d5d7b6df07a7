"""The next game's setup."""

from chronicle_tui.core.record.game import Game
from chronicle_tui.words.hands.action import Action
from chronicle_tui.words.sheets import setup_sheet


def setup_actions(game: Game) -> list[Action]:
    return [Action(line.rstrip(".")) for line in setup_sheet(game)]
