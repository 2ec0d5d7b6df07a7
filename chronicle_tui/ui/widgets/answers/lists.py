"""Answers picked from a list: one option, or several."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList, SelectionList

from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.questions import Option, PickMany, PickOne, Question
from chronicle_tui.ui.theme import SIGN
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.answers.answer import Answer, decided, number_keys, offered


def _label(option: Option) -> Content:
    return ink.paint(option.label) + _house_rule(option)


def _house_rule(option: Option) -> Content:
    return Content.styled(" (house rule)" if option.why_not else "", "$bad")


def _row(number: int, option: Option) -> ink.Hanging:
    """A build that needs a second line puts the denizen there, so that no name is broken."""
    key = ink.numbered(number, Content())
    suit = option.suit
    if suit is None:
        return ink.Hanging(key, _label(option))
    colour = f"${suit.lower()}"
    what, comma, denizen = option.label.partition(", ")
    edifice, at, site = what.partition(" at ")
    built = Content.assemble((edifice, colour), at, site, comma.strip())
    replaced = Content.styled(denizen, "$dim") + _house_rule(option)
    return ink.Hanging(
        key + Content.styled(f"{SIGN[suit]} ", colour),
        Content(" ").join((built, replaced)),
        ink.lines((built, replaced)) if denizen else None,
    )


class Listed(Answer):
    list: OptionList

    def compose(self) -> ComposeResult:
        yield self.list

    @property
    def entry(self) -> Widget:
        return self.list

    @property
    def rows(self) -> int:
        return self.list.option_count


class Choice(Listed):
    BINDINGS = [*number_keys("Pick that answer")]
    question: PickOne

    def __init__(self) -> None:
        super().__init__()
        self.list = OptionList(compact=True)
        self.options: Sequence[Option] = []

    def on_mount(self) -> None:
        self.watch(self.list, "highlighted", self._changed, init=False)

    def takes(self, question: Question) -> bool:
        return isinstance(question, PickOne)

    def ask(self, question: Question, scene: Scene) -> None:
        assert isinstance(question, PickOne)
        self.question, self.options = question, offered(question)
        self.list.set_options(map(_row, self.numbers(), self.options))
        values = [option.value for option in self.options]
        self.list.highlighted = values.index(question.default) if question.default in values else 0
        self._changed()

    def numbers(self) -> list[int]:
        """The key of each option."""
        return list(range(1, len(self.options) + 1))

    def _changed(self) -> None:
        at = self.list.highlighted or 0
        draft = decided(self.question, self.options[at : at + 1])
        self.slot = self.options[at].slot if self.options else 0
        self.draft = draft

    def pick_slot(self, slot: int) -> bool:
        """Each click on a site goes to its next option."""
        there = [n for n, o in enumerate(self.options) if o.slot == slot]
        if there:
            self.list.highlighted = next(
                (n for n in there if n > (self.list.highlighted or 0)), there[0]
            )
        return bool(there)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "number" or parameters[0] in self.numbers()

    def action_number(self, number: int) -> None:
        self.list.highlighted, self.touched = self.numbers().index(number), True

    def pick(self, number: int) -> bool:
        if there := number in self.numbers():
            self.action_number(number)
        return there

    def on_option_list_option_selected(self) -> None:
        self.touched = True


class Boxes(SelectionList[int]):
    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """With no cursor, Space is the screen's."""
        return action != "select" or self.highlighted is not None


class Ticks(Listed):
    """An option keeps its number when others are barred, so that a slot's key is its number."""

    BINDINGS = [*number_keys("Tick that answer, or untick it")]
    question: PickMany
    list: SelectionList[int]

    def __init__(self) -> None:
        super().__init__()
        self.list = Boxes(compact=True)
        self.options: dict[int, Option] = {}

    def takes(self, question: Question) -> bool:
        return isinstance(question, PickMany)

    def ask(self, question: Question, scene: Scene) -> None:
        assert isinstance(question, PickMany)
        self.question, shown = question, offered(question)
        self.options = {n: o for n, o in enumerate(question.options, 1) if o in shown}
        self.list.clear_options().add_options(
            (ink.numbered(n, _label(option)), n, option.value in question.default)
            for n, option in self.options.items()
        )
        self.list.highlighted = None if question.acts else 0
        self._changed()

    def _changed(self) -> None:
        ticked = [option for n, option in self.options.items() if n in self.list.selected]
        self.draft = decided(self.question, ticked)

    def on_selection_list_selected_changed(self) -> None:
        self._changed()

    def pick_slot(self, slot: int) -> bool:
        by_slot = type(self.question.options[0].value) is int
        if by_slot:
            self.action_number(slot)
        return by_slot

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        count = len(self.question.options) if self.question else 0
        return action != "number" or parameters[0] in range(1, count + 1)

    def action_number(self, number: int) -> None:
        if number not in self.options:
            self.doubt = self.question.options[number - 1].why_not
            return
        self.doubt = ""
        at = None if self.question.acts else list(self.options).index(number)
        self.list.toggle(number).highlighted = at
        self._changed()
