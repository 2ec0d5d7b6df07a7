"""The screens about the players: the end of the game, and steps 1 and 2."""

from chronicle_tui.core.engine.events import OathVowed
from chronicle_tui.core.view import Preview
from chronicle_tui.ui.steps.frame import StepScreen, first
from chronicle_tui.ui.style import BLANK, QUIET, WARN, Lines, heading, prose
from chronicle_tui.ui.widgets.table import draw_new_map
from chronicle_tui.words.sheets import goals


class EndOfGame(StepScreen):
    step = 0

    @staticmethod
    def figure(view: Preview, width: int, tall: bool = False) -> Lines:
        most, rest = "Leave warbands and advisers where they are.", "Later steps need them."
        promise = "Each answer is saved at once, and Ctrl+Z takes it back."
        return [
            heading("Don't pack up yet"),
            *prose([most], width, f"bold {WARN}"),
            *prose([rest], width),
            BLANK,
            *prose([promise], width, QUIET),
        ]


class VowAnOath(StepScreen):
    step = 1

    @staticmethod
    def figure(view: Preview, width: int, tall: bool = False) -> Lines:
        vowed = first(view.events, OathVowed)
        if vowed is None:
            return []
        return [heading(f"{vowed.old} → {vowed.new}"), *prose(goals(vowed.new), width)]


class OfferCitizenship(StepScreen):
    step = 2

    @staticmethod
    def figure(view: Preview, width: int, tall: bool = False) -> Lines:
        if view.plan is None:
            return []
        return [heading("The map would become"), *draw_new_map(view.plan, width)]
