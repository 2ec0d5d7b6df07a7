"""Answers that are pieces of the game, laid side by side."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.message import Message

from chronicle_tui.core import topics
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.oath.terms import Board, Boards, Oath, Suit
from chronicle_tui.core.questions import Option, PickMany, PickOne, Question
from chronicle_tui.ui.widgets.answers.answer import (
    Answer,
    decided,
    number_keys,
    offered,
    picks,
)
from chronicle_tui.ui.widgets.canvas import Canvas, Drawing
from chronicle_tui.ui.widgets.pieces import Standing, TileLook, draw_board, draw_oath
from chronicle_tui.words.seats import short_name


class Tile(Drawing[TileLook]):
    class Picked(Message):
        def __init__(self, number: int) -> None:
            super().__init__()
            self.number = number

    def __init__(self, number: int) -> None:
        super().__init__()
        self.number = number

    def on_click(self) -> None:
        self.post_message(self.Picked(self.number))

    @staticmethod
    def draw(canvas: Canvas, look: TileLook) -> None:
        (draw_oath if isinstance(look.value, Oath) else draw_board)(canvas, look)


class Tiles(Answer, can_focus=True):
    BINDINGS = [
        *number_keys("Pick that one"),
        Binding("right,down", "move(1)", "The next one", show=False),
        Binding("left,up", "move(-1)", "The one before", show=False),
        Binding("home,pageup", "jump(0)", "The first", show=False),
        Binding("end,pagedown", "jump(-1)", "The last", show=False),
        Binding("space", "toggle_here", "Tick this one, or untick it", show=False),
    ]
    is_picture, tile = True, Tile
    pieces: tuple[Oath | Board | Suit, ...]
    question: PickOne | PickMany

    def __init__(self) -> None:
        super().__init__()
        self.tiles = [self.tile(number) for number in range(1, len(self.pieces) + 1)]
        self.cursor: Option | None = None  # among several answers, only once an arrow is pressed

    def compose(self) -> ComposeResult:
        yield from self.tiles

    def takes(self, question: Question) -> bool:
        if not isinstance(question, PickOne | PickMany):
            return False
        return tuple(option.value for option in question.options) == self.pieces

    def ask(self, question: Question, scene: Scene) -> None:
        assert isinstance(question, PickOne | PickMany)
        self.question, self.scene, self.open = question, scene, offered(question)
        self.chosen = [option for option in self.open if option.value in picks(question)]
        self.cursor = None
        if question.unsure and self.chosen:  # it is pointed at, since nobody has chosen it
            self.cursor, self.chosen = self.chosen[0], []
        self._changed()

    def accept_default(self) -> None:
        if self.cursor and isinstance(self.question, PickOne):
            self._pick(self.cursor)
        super().accept_default()

    def caption(self, option: Option) -> str:
        return ""

    def citizen(self, option: Option) -> bool:
        return False

    def due(self, option: Option) -> int:
        return 0

    def _changed(self) -> None:
        self.doubt = ""
        for tile, option in zip(self.tiles, self.question.options, strict=True):
            standing = Standing.OPEN if option in self.open else Standing.BARRED
            standing = Standing.CHOSEN if option in self.chosen else standing
            caption = (
                "house rule" if option.why_not and option in self.chosen else self.caption(option)
            )
            look = (
                standing,
                caption,
                self.citizen(option),
                option is self.cursor,
                self.due(option),
            )
            name = short_name(self.story, option.value) if isinstance(option.value, Board) else ""
            crowned = option.value is self.scene.chancellor and not self.citizen(option)
            goal, _ = self.scene.ruleset.goals.get(option.value, ("", ""))
            tile.show(TileLook(option.value, str(tile.number), *look, name, goal, crowned))
        self.draft = decided(self.question, self.chosen)

    def _pick(self, option: Option) -> None:
        if isinstance(self.question, PickMany):
            self.chosen = [o for o in self.open if (o in self.chosen) != (o is option)]
            if self.chosen and option.value not in self.question.always:
                self.chosen = [
                    o for o in self.open if o in self.chosen or o.value in self.question.always
                ]
        else:
            self.cursor, self.chosen = None, [option]
        self._changed()
        self.touched = True

    def _point_at(self, option: Option) -> None:
        if isinstance(self.question, PickMany):
            self.cursor = option
            self._changed()
        else:
            self._pick(option)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "toggle_here":
            return self.cursor is not None and isinstance(self.question, PickMany)
        return action != "number" or parameters[0] in range(1, len(self.tiles) + 1)

    def action_number(self, number: int) -> None:
        option = self.question.options[number - 1]
        if option in self.open:
            self._pick(option)
        else:
            self.doubt = option.why_not

    def pick(self, number: int) -> bool:
        if not 0 < number <= len(self.tiles):
            return False
        self.action_number(number)
        return self.question.options[number - 1] in self.open

    def action_move(self, step: int) -> None:
        picked = self.chosen if isinstance(self.question, PickOne) else ()
        here = next(iter(picked), self.cursor)
        self.action_jump(self.open.index(here) + step if here else min(step, 0))

    def action_jump(self, index: int) -> None:
        if self.open:
            self._point_at(self.open[index % len(self.open)])

    def action_toggle_here(self) -> None:
        if self.cursor:
            self._pick(self.cursor)

    def on_tile_picked(self, message: Tile.Picked) -> None:
        self.action_number(message.number)


class OathTiles(Tiles):
    pieces = tuple(Oath)

    def caption(self, option: Option) -> str:
        if option in self.chosen:
            return "vow this"
        if option is self.cursor:
            return "this one?"
        return "the old oath" if option.value is self.scene.oath else ""


class BoardTiles(Tiles):
    """Where the question is about sides, picking a board flips it."""

    is_wide = True

    def __init__(self, boards: Boards) -> None:
        self.pieces = boards
        super().__init__()
        self.set_class(len(boards) > 6, "-seven")

    def citizen(self, option: Option) -> bool:
        if isinstance(self.question, PickMany) and self.question.flips:
            return option in self.chosen or (
                option not in self.open and option.value in self.scene.citizens
            )
        return option.value in self.scene.citizens

    def caption(self, option: Option) -> str:
        if self.question.topic is topics.PLAYERS:
            if option in self.chosen:
                return "played"
            return "in the box" if self.chosen else ""
        if self.question.topic is topics.WINNER and option in self.chosen:
            return "won"
        if self.question.topic is topics.WINNER and option.why_not:
            return "in the box"
        if isinstance(self.question, PickOne) and option in self.chosen:
            return "picked"
        if self.scene.players and option.value not in self.scene.players:
            return "in the box"
        if option.value is self.scene.chancellor and not self.citizen(option):
            return "" if option.value is Board.CHANCELLOR else "Chancellor"
        return "Citizen" if self.citizen(option) else "Exile"
