"""Who sits where."""

from collections.abc import Callable, Mapping, Sequence

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.suggester import SuggestFromList
from textual.widgets import Checkbox, Input, Label, OptionList, Static

from chronicle_tui.core.game import Player, Seating, Story
from chronicle_tui.core.oath.terms import CLOCKWORK_PRINCE, Board, Boards
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.history.seating import check_seating, still_in_order
from chronicle_tui.text import clean_name, one_line
from chronicle_tui.ui.dialogs.dialog import Dialog
from chronicle_tui.ui.theme import TICK
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.buttons import key_button
from chronicle_tui.ui.widgets.fields import Field
from chronicle_tui.words.seats import clockwise

HOW = "Type a name at each board that plays. → takes a suggestion."
NAMELESS = "Space on an empty line seats a board with no name."
OTHERS_PLAY = "The players have changed since the draw. Draw again, or sit as you like."


class SeatField(Field):
    """No name starts with a space, so there that key is the seat's."""

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return super().check_consume_key(key, character) and (key != "space" or bool(self.value))

    def on_key(self, event: events.Key) -> None:
        if event.key == "space" and not self.value:
            event.prevent_default()
            event.stop()
            self.query_ancestor(Seat).plays.toggle()


class Plays(Checkbox, can_focus=False):
    """Checkbox shows that it is off by colour alone."""

    def render(self) -> Content:
        self.BUTTON_INNER = TICK if self.value else " "
        return super().render()


class Seat(HorizontalGroup):
    def __init__(self, board: Board, name: str | None, side: str, known: Sequence[str]) -> None:
        """`name` is None for a board that stays in the box."""
        super().__init__()
        self.board, self.side = board, "" if side == board else side
        self.plays = Plays(ink.board_label(board), name is not None, compact=True)
        self.field = SeatField(
            name, compact=True, suggester=SuggestFromList(known, case_sensitive=False)
        )

    def compose(self) -> ComposeResult:
        yield from (self.plays, Label(self.side, classes="side"), self.field)

    def on_mount(self) -> None:
        self.watch(self.field, "value", self._named, init=False)
        self.watch(self.plays, "value", self._ticked)

    def _named(self, name: str) -> None:
        self.plays.value = bool(name)

    def _ticked(self, plays: bool) -> None:
        if not plays:
            self.field.clear()
        if self.board is Board.CHANCELLOR:  # who is in every game
            self.plays.value = plays = True
        self.field.placeholder = "plays, with no name" if plays else "in the box"


def typed_seating(seats: Sequence[Seat], known: Sequence[str]) -> Seating:
    def spelled(typed: str) -> str:
        """Letter case alone makes no new person."""
        name = clean_name(typed)
        alike = (each for each in known if each.casefold() == name.casefold())
        return name if name in known else next(alike, name)

    seating = tuple(Player(s.board, spelled(s.field.value)) for s in seats if s.plays.value)
    check_seating(seating)
    return seating


class Seats(Dialog[Seating]):
    AUTO_FOCUS = "Input"
    BINDINGS = [
        Binding("down", "app.focus_next"),
        Binding("up", "app.focus_previous"),
        Binding("ctrl+r", "draw"),
    ]
    confirms = "These are the seats"

    def __init__(
        self,
        title: str,
        seating: Seating,
        sides: Mapping[Board, str],
        roster: Sequence[str],
        cancels: str = "Cancel",
        draw: Callable[[Boards], Boards] | None = None,
        order: Boards = (),
    ) -> None:
        """With `draw`, the seats can be drawn. `order` is that of an earlier draw. `sides`
        has each board's role."""
        super().__init__(title, [HOW, NAMELESS])
        self.cancels = cancels
        self.known = list(
            dict.fromkeys((*roster, *[CLOCKWORK_PRINCE] * (Board.CHANCELLOR in sides)))
        )
        names = {player.board: player.name for player in seating}
        self.seats = [
            Seat(board, names.get(board), side, self.known) for board, side in sides.items()
        ]
        self.roster = OptionList(*map(ink.plain, self.known), compact=True, id="roster")
        self.roster.border_title = "Click to seat"
        self.roster.can_focus = False
        self.draw, self.shown_order = draw, Static(id="drawn")
        self._drawn = tuple(Player(board, names.get(board, "")) for board in order)

    def body(self) -> ComposeResult:
        yield HorizontalGroup(VerticalGroup(*self.seats, id="seats"), self.roster)
        yield self.shown_order

    def buttons(self) -> ComposeResult:
        if self.draw:
            yield key_button("Ctrl+R", "Draw seats", "screen.draw")

    def on_mount(self) -> None:
        self.roster.highlighted = None
        self._show_order()

    def order(self, seating: Seating) -> Boards:
        """Of turns, if the seats were drawn among these players."""
        return still_in_order(self._drawn, seating)

    @property
    def _typed(self) -> Seating:
        playing = (seat for seat in self.seats if seat.plays.value)
        return tuple(Player(seat.board, one_line(seat.field.value)) for seat in playing)

    def action_draw(self) -> None:
        if not self.draw:
            return
        players = {player.board: player for player in self._typed}
        if len(players) < 2:
            self.refuse("Say which boards play, and then draw their seats.")
            return
        self.refusal.display = False
        self._drawn = tuple(players[board] for board in self.draw(tuple(players)))
        self._show_order()

    @on(Input.Changed)
    @on(Checkbox.Changed)
    def _show_order(self) -> None:
        order = self.order(self._typed)
        self.shown_order.display = bool(self._drawn)
        words = clockwise(order, Story(names=self._typed)) if order else OTHERS_PLAY
        self.shown_order.update(ink.plain(words))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        """A click on the roster moves that person to the seat at the cursor."""
        name = self.known[event.option_index]
        here = next((seat for seat in self.seats if seat.field.has_focus), self.seats[0])
        if name == CLOCKWORK_PRINCE:
            here = self.seats[0]
        for seat in self.seats:
            if seat.field.value == name:
                seat.field.value = here.field.value
        here.field.value, self.roster.highlighted = name, None
        self.set_focus(here.field)
        self.focus_next(Input)

    def action_confirm(self) -> None:
        try:
            seating = typed_seating(self.seats, self.known)
        except Refusal as refusal:
            self.refuse(refusal)
            return
        self.finish(seating)
