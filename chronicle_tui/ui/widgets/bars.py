"""The lines around a screen: the title bar with its rail of steps, and the notice."""

from collections.abc import Sequence
from typing import Any

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer, Label, Static

from chronicle_tui.core.ruleset import Step
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.clear import PlainGroup


def step_title(steps: Sequence[Step], step: int, whose: str = "") -> tuple[str, str]:
    told = steps[step]
    if not step:
        return "Game over", ""
    if not told.group:
        return f"Step {step} of {len(steps) - 1}", f"· {told.title}"
    part = "" if told.title == told.group else f": {told.title.removeprefix('The ')}"
    return f"{told.group}{part}{whose and f' · {whose}'}", ""


class Stop(Label):
    class Picked(Message):
        def __init__(self, step: int) -> None:
            super().__init__()
            self.step = step

    ALLOW_SELECT = False

    def __init__(self, step: int, told: Step, classes: str) -> None:
        super().__init__(
            told.group.removeprefix("The ") or told.short, id=f"stop-{step}", classes=classes
        )
        self.step = step
        self.tooltip = told.group or f"Step {step}: {told.title}"

    def on_click(self) -> None:
        if not self.has_class("ahead"):
            self.post_message(self.Picked(self.step))


class Rail(PlainGroup):
    """The steps by name, or by their group's. Those that are reached can be clicked."""

    def __init__(self, steps: Sequence[Step], step: int, reached: int) -> None:
        self.reached = reached
        groups = [each.group or each.title for each in steps]
        self.firsts = {n: groups.index(group) for n, group in enumerate(groups)}
        stops = sorted({*self.firsts.values()} - {0})
        self.stops = [Stop(n, steps[n], self._standing(n, step)) for n in stops]
        super().__init__(*self.stops)

    def _standing(self, stop: int, step: int) -> str:
        if stop == self.firsts.get(step):
            return "now"
        return "done" if stop <= self.reached else "ahead"

    def move_to(self, step: int) -> None:
        for stop in self.stops:
            stop.set_classes(self._standing(stop.step, step))


class TitleBar(PlainGroup):
    def __init__(self, *extras: Widget) -> None:
        super().__init__()
        self.where, self.about, self.flags = Label(id="where"), Label(id="about"), Label(id="flags")
        self.extras = extras

    def compose(self) -> ComposeResult:
        yield from (self.where, self.about, *self.extras, self.flags)

    def entitle(self, where: str, about: str = "") -> None:
        rewrite(self.where, ink.plain(where))
        rewrite(self.about, ink.plain(about))

    def flag(self, flags: Sequence[str]) -> None:
        rewrite(self.flags, Content("".join(f" {flag} " for flag in flags)))


class Keys(Footer):
    """Footer builds its keys anew whenever the focus moves, even if they are the same."""

    _showing: object = None

    def __init__(self) -> None:
        super().__init__(compact=True, show_command_palette=False, classes="-compact")
        self._bindings_ready = True  # or the first frame would wait for a second layout

    def _shown(self) -> set[tuple[str, str]]:
        bindings = (each.binding for each in self.screen.active_bindings.values())
        return {(binding.key, binding.description) for binding in bindings if binding.show}

    def compose(self) -> ComposeResult:
        self._showing = self._shown()
        for key in super().compose():
            yield key.add_class("-compact")  # or each is styled again when it learns of that

    def bindings_changed(self, screen: Screen[Any]) -> None:
        if self.is_attached and self.screen.is_active and self._shown() != self._showing:
            self._showing = self._shown()
            super().bindings_changed(screen)


class Notice(VerticalScroll, can_focus=False):
    """News of what was just done. It has a place of its own, so it never covers the map."""

    def __init__(self) -> None:
        self.text = Static()
        super().__init__(self.text)
        self.display = False

    def say(self, text: str, alarm: bool) -> None:
        self.text.update(ink.plain(text))
        self.set_class(alarm, "alarm")
        self.display = True


def rewrite(label: Static, content: Content) -> None:
    """Only a change is worth a repaint, and only a change of size a new layout."""
    old, width = label.content, label.content_size.width
    if isinstance(old, Content) and old.is_same(content):
        return
    fixed = width > 0 and not (label.styles.width and label.styles.width.is_auto)
    same_size = (
        fixed and isinstance(old, Content) and _height(label, old) == _height(label, content)
    )
    label.update(content, layout=not same_size)


def _height(label: Static, content: Content) -> int:
    styles = label.styles
    least = int(styles.min_height.value) - styles.gutter.height if styles.min_height else 0
    return max(
        least, content.get_height(styles.get_rules(), label.content_size.width) if content else 0
    )
