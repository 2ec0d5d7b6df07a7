"""Leaving a game on the table until next week."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.widgets import Button, Label, OptionList

from chronicle_tui.core.game import Outcome, Story
from chronicle_tui.core.oath.terms import Board, Boards
from chronicle_tui.core.play import Pause, Play
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.ui.dialogs.dialog import Dialog
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.buttons import relabel
from chronicle_tui.ui.widgets.editor import Editor
from chronicle_tui.ui.widgets.fields import Field

INVITATION = "What to know next time. It stays out of the story."


class Pausing(Dialog[bool]):
    """Enter moves through its three parts, and then saves."""

    AUTO_FOCUS = "Input"
    confirms = "Next"

    def __init__(
        self,
        game: int,
        play: Play,
        seats: Boards,
        seated: Story,
        save: Callable[[int, Board | None, str], None],
    ) -> None:
        super().__init__(f"Pause game {game}")
        self.save, self.before, self.turns = save, play.pause or Pause(), (None, *seats)
        self.round = Field(str(play.round or 1), compact=True, restrict="[0-9]{0,2}")
        players = (ink.winner_label(Outcome(board, story=seated)) for board in seats)
        self.turn = OptionList(ink.plain("Not said", "$dim"), *players, compact=True)
        self.note = Editor(play.note, INVITATION)

    def body(self) -> ComposeResult:
        for label, entry in (("Round", self.round), ("Whose turn", self.turn), ("Note", self.note)):
            yield HorizontalGroup(Label(label), entry, classes="field")

    def on_mount(self) -> None:
        turn = self.before.turn
        self.turn.highlighted = self.turns.index(turn) if turn in self.turns else 0

    def on_descendant_focus(self) -> None:
        relabel(self.query_one("#go", Button), "Enter", "Pause" if self.note.has_focus else "Next")

    def action_confirm(self) -> None:
        if self.focused is not self.note:
            self.focus_next()
            return
        try:
            self.save(
                int(self.round.value or 0), self.turns[self.turn.highlighted or 0], self.note.text
            )
        except Refusal as refusal:
            self.refuse(refusal)
            self.set_focus(self.round)
        else:
            self.finish(True)
