"""Picking a suit on the wheel."""

from textual.app import ComposeResult

from chronicle_tui.core.oath.terms import Suit
from chronicle_tui.core.questions import Option, Question
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.steps.s4_add_six_cards import three_two_one
from chronicle_tui.ui.base.figures.wheel import RING, draw_spoke, shortage
from chronicle_tui.ui.widgets.answers.tiles import Tile, Tiles
from chronicle_tui.ui.widgets.canvas import Canvas
from chronicle_tui.ui.widgets.pieces import Standing, TileLook


class SuitTile(Tile):
    @staticmethod
    def draw(canvas: Canvas, look: TileLook) -> None:
        key = "" if look.standing is Standing.BARRED else look.key
        draw_spoke(canvas, Suit(str(look.value)), look.due, key, look.caption)


class SuitTiles(Tiles):
    """Laid out as the suit wheel."""

    pieces, is_wide, tile = tuple(Suit), True, SuitTile

    def compose(self) -> ComposeResult:
        yield from (self.tiles[self.pieces.index(suit)] for suit in RING)

    def takes(self, question: Question) -> bool:
        """The wheel shows what step 4 adds, so it suits no other question about a suit."""
        return question.topic is topics.SUIT and super().takes(question)

    def caption(self, option: Option) -> str:
        if option is self.cursor:
            return "► this one?"
        tied = len(self.open) < len(self.pieces)
        return "or pick this" if tied and option in self.open else ""

    def due(self, option: Option) -> int:
        return three_two_one(self.chosen[0].value).get(option.value, 0) if self.chosen else 0

    def _changed(self) -> None:
        super()._changed()
        if self.chosen:
            suit = self.chosen[0]
            short = shortage(self.scene.stacks.suits, suit.value)
            self.doubt = f"{suit.value} is a house rule. {short}" if suit.why_not else short
