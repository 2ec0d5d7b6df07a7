"""The hands' work as a list. Its cursor is the action at hand, and all above it are ticked."""

from collections.abc import Sequence

from textual.content import Content
from textual.reactive import var
from textual.widgets import OptionList

from chronicle_tui.core.game import Outcome
from chronicle_tui.core.moves import Action
from chronicle_tui.ui.theme import TICK
from chronicle_tui.ui.widgets import ink

LANE_COLOURS = ("$accent", "$good", "$order")


def _lane(action: Action, hands: Sequence[str], last_step: int) -> Content:
    colour = dict(zip(hands, LANE_COLOURS, strict=False)).get(action.hands, "$dim")
    step, width = f"{action.step or ''}".rjust(len(str(last_step))), 1 + max(map(len, hands))
    return Content.assemble((f"{step} ", "$dim"), (action.hands.ljust(width), colour))


class Checklist(OptionList):
    ticked: var[int | None] = var(None, init=False)  # None until the work has begun

    def __init__(self) -> None:
        super().__init__(compact=True)
        # If there are any, each line says whose hands it is for, and the cursor ticks none.
        self.lanes: Sequence[str] = ()
        self.actions: Sequence[Action] = ()
        self.seated = Outcome()  # whose names go beside the boards

    @property
    def at_hand(self) -> Action | None:
        at = self.highlighted if self.lanes else self.ticked
        return None if at is None or at >= len(self.actions) else self.actions[at]

    @property
    def finished(self) -> bool:
        return self.ticked is not None and self.ticked >= len(self.actions)

    @property
    def progress(self) -> str:
        return f"{min((self.ticked or 0) + 1, len(self.actions))}/{len(self.actions)}"

    def show(self, actions: Sequence[Action], ticked: int | None) -> None:
        self.actions = actions
        self.set_reactive(Checklist.ticked, ticked and min(ticked, len(actions)))
        if len(actions) != self.option_count:  # a new list costs a layout, and a new line does not
            self.set_options(map(self._row, range(len(actions))))
        self.watch_ticked()

    def tick(self) -> None:
        self.ticked = 0 if self.ticked is None else min(self.ticked + 1, len(self.actions))

    def action_cursor_down(self) -> None:
        """An OptionList would wrap round, which here unticks the whole list."""
        if not self.finished and self.highlighted != len(self.actions) - 1:
            super().action_cursor_down()

    def action_cursor_up(self) -> None:
        """Or ticks all of it."""
        if self.finished or self.highlighted:
            super().action_cursor_up()

    def _row(self, index: int) -> ink.Hanging:
        action = self.actions[index]
        last = max(each.step for each in self.actions)
        lane = _lane(action, self.lanes, last) if self.lanes else Content()
        seated = action.among(self.seated)
        text, short = (ink.named(each, seated) for each in (action.text, action.short))
        if self.lanes:  # the page is read whole, so small print shows wherever there is room
            text, short = text + ink.plain(f"  {action.detail}".rstrip(), "$dim"), text
        if self.ticked is not None and index < self.ticked:
            text, short = (ink.plain(each.plain, "$dim") for each in (text, short))
            return ink.Hanging(ink.plain(f"{TICK} ", "$good") + lane, text, short)
        mark = ink.plain("? ", "bold") if self.lanes and action.asks else ink.plain("○ ", "$dim")
        mark = ink.plain("► ", "bold $accent") if index == self.ticked else mark
        return ink.Hanging(mark + lane, text, short)

    def watch_ticked(self) -> None:
        for index, option in enumerate(self.options):
            if str(row := self._row(index)) != str(option.prompt):
                self.replace_option_prompt_at_index(index, row)
        self.highlighted = None if self.finished else self.ticked

    def watch_highlighted(self, highlighted: int | None) -> None:
        super().watch_highlighted(highlighted)
        if highlighted is not None and not self.lanes:
            self.ticked = highlighted

    def scroll_to_highlight(self, top: bool = False) -> None:
        """What comes next matters more than what is done, of which one line shows."""
        at_hand = self.highlighted
        if at_hand and not self.lanes and self.scrollable_content_region.height > 4:
            self.set_reactive(OptionList.highlighted, at_hand - 1)
        super().scroll_to_highlight(top=not self.lanes)  # the quick way's page stays put
        self.set_reactive(OptionList.highlighted, at_hand)

    def on_resize(self) -> None:
        """An action's small print takes a row from the list."""
        self.scroll_to_highlight()

    def on_show(self) -> None:
        if not self.ticked:
            self.scroll_home(animate=False, immediate=True)
