"""The hands' work as a list. Its cursor is the action at hand, and all above it are ticked."""

from collections.abc import Sequence

from textual.reactive import var
from textual.widgets import OptionList

from chronicle_tui.core.record.game import Outcome
from chronicle_tui.ui.theme import TICK
from chronicle_tui.ui.widgets import ink
from chronicle_tui.words.hands.action import Action


class Checklist(OptionList):
    ticked: var[int | None] = var(None, init=False)  # None until the work has begun

    def __init__(self, detailed: bool = False) -> None:
        """If `detailed`, the list has each action's small print too."""
        super().__init__(compact=True)
        self.detailed, self._looking_back = detailed, False
        self.actions: Sequence[Action] = ()
        self.seated = Outcome()  # whose names go beside the boards

    @property
    def at_hand(self) -> Action | None:
        if self.ticked is None or self.ticked >= len(self.actions):
            return None
        return self.actions[self.ticked]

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

    def _row(self, index: int) -> ink.Hanging:
        action = self.actions[index]
        text, short = (ink.named(each, self.seated) for each in (action.text, action.short))
        if self.ticked is not None and index < self.ticked:
            text, short = (ink.plain(each.plain, "$dim") for each in (text, short))
            return ink.Hanging(ink.plain(f"{TICK} ", "$good"), text, short)
        mark = ink.plain("► ", "bold $accent") if index == self.ticked else ink.plain("○ ", "$dim")
        if self.detailed and action.detail and index != self.ticked:
            return ink.Hanging(mark, text + ink.plain(f". {action.detail}", "$dim"))
        return ink.Hanging(mark, text, short)

    def watch_ticked(self) -> None:
        self._looking_back = False
        for index, option in enumerate(self.options):
            if str(row := self._row(index)) != str(option.prompt):
                self.replace_option_prompt_at_index(index, row)
        self.highlighted = self.ticked if self.at_hand else None

    def watch_highlighted(self, highlighted: int | None) -> None:
        super().watch_highlighted(highlighted)
        if highlighted is not None:
            self.ticked = highlighted

    def scroll_to_highlight(self, top: bool = False) -> None:
        """What comes next matters more than what is done, of which one line shows."""
        at_hand = self.highlighted
        if at_hand and self.scrollable_content_region.height > 4:
            self.set_reactive(OptionList.highlighted, at_hand - 1)
        super().scroll_to_highlight(top=True)
        self.set_reactive(OptionList.highlighted, at_hand)

    def on_resize(self) -> None:
        """An action's small print takes a row from the list."""
        if not self._looking_back:
            self.scroll_to_highlight()

    def look_back(self) -> None:
        """At what is ticked, until another action comes to hand."""
        self._looking_back = True
        self.scroll_home(animate=False, immediate=True)

    def on_show(self) -> None:
        if not self.ticked:
            self.scroll_home(animate=False, immediate=True)
