"""An answer being put together: one small class for each shape of question."""

from collections.abc import Sequence
from typing import Any

from textual.content import Content

from chronicle_tui.core.engine.answers import Ruler
from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.engine.questions import Option
from chronicle_tui.core.pieces.terms import SLOTS
from chronicle_tui.ui.style import CURSOR, KEY, QUIET, Lines, clickable, fit, paint

Keys = list[tuple[str, str]]


class Answer:
    """By itself, the answer to a question that only needs confirming."""

    def __init__(self, question: Any) -> None:
        self.question = question
        self.cursor = 0

    @property
    def values(self) -> Any:
        return self.question.default

    def decision(self, house_rule: bool = False) -> Decision:
        return Decision(self.question.topic, self.values, self.question.slot, house_rule)

    @property
    def barred(self) -> Option | None:
        """The illegal option under the cursor."""
        return None

    @property
    def keys(self) -> Keys:
        return []

    def press(self, key: str, character: str) -> bool:
        """Returns whether the key meant something here."""
        return False

    def click(self, target: str) -> None:
        kind, _, number = target.partition(":")
        if kind == "row":
            self.pick(int(number))

    def pick(self, row: int) -> None:
        self.cursor = row

    def enter(self) -> bool:
        """Returns whether the answer is complete."""
        return True

    def bend(self) -> None:
        """Take the barred option into the answer."""

    def lines(self, width: int, height: int) -> Lines:
        return []

    def move(self, key: str, rows: int) -> bool:
        step = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1}.get(key, 0)
        self.cursor = (self.cursor + step) % rows
        return bool(step)

    def rows(self, rows: Sequence[Content], width: int, height: int) -> Lines:
        """The rows around the cursor, each one clickable."""
        lines = []
        for index, row in enumerate(rows):
            here = index == self.cursor
            line = fit(Content.styled("▸ " if here else "  ", KEY) + row, width)
            lines.append(clickable(line.stylize_before(CURSOR) if here else line, f"row:{index}"))
        return windowed(lines, self.cursor, height)


def windowed(lines: Lines, cursor: int, height: int) -> Lines:
    if len(lines) <= height:
        return lines
    room = max(1, height - 1)
    top = max(0, min(cursor - room // 2, len(lines) - room))
    more = Content.styled(f"  ↑↓ {len(lines) - room} more", QUIET)
    onward = top + room if top + room < len(lines) else 0
    return [*lines[top : top + room], clickable(more, f"see:{onward}")]


class Listed(Answer):
    """Rows that number keys and arrows pick."""

    @property
    def count(self) -> int:
        return len(self.question.options)

    @property
    def barred(self) -> Option | None:
        option = self.question.options[self.cursor]
        return option if option.why_not else None

    def press(self, key: str, character: str) -> bool:
        if character and character in "123456789"[: self.count]:
            self.pick(int(character) - 1)
        elif key == "space":
            self.pick(self.cursor)
        else:
            return self.move(key, self.count)
        return True

    def click(self, target: str) -> None:
        kind, _, number = target.partition(":")
        if kind == "see":
            self.cursor = int(number)
        elif kind == "slot" and self.count == len(SLOTS) and self.by_slot:
            self.pick(int(number) - 1)
        else:
            super().click(target)

    @property
    def by_slot(self) -> bool:
        return self.question.options[0].value == 1  # type: ignore[no-any-return]

    def row(self, index: int, mark: str, label: str, barred: bool = False) -> Content:
        key = Content.styled(f"{index + 1} " if index < 9 else "  ", QUIET if barred else KEY)
        return key + (Content.styled(f"{mark}{label}", QUIET) if barred else paint(mark + label))


class One(Listed):
    def __init__(self, question: Any) -> None:
        super().__init__(question)
        listed = [option.value for option in question.options]
        self.cursor = listed.index(question.default) if question.default in listed else 0

    @property
    def values(self) -> Any:
        return self.question.options[self.cursor].value

    @property
    def keys(self) -> Keys:
        return [(f"1-{min(9, self.count)}", "Pick")]

    def lines(self, width: int, height: int) -> Lines:
        options = enumerate(self.question.options)
        rows = [self.row(i, "✕ " * bool(o.why_not), o.label, bool(o.why_not)) for i, o in options]
        return self.rows(rows, width, height)


class Many(Listed):
    def __init__(self, question: Any) -> None:
        super().__init__(question)
        self.ticked = set(question.default)
        self.cursor = next((i for i, o in enumerate(question.options) if not o.why_not), 0)

    @property
    def values(self) -> Any:
        return tuple(o.value for o in self.question.options if o.value in self.ticked)

    @property
    def keys(self) -> Keys:
        return [(f"1-{self.count}", "Tick")]

    def pick(self, row: int) -> None:
        self.cursor = row
        option = self.question.options[row]
        if not option.why_not or option.value in self.ticked:
            self.ticked ^= {option.value}

    def bend(self) -> None:
        self.ticked.add(self.question.options[self.cursor].value)

    def lines(self, width: int, height: int) -> Lines:
        rows = []
        for index, option in enumerate(self.question.options):
            ticked = option.value in self.ticked
            mark = "[x] " if ticked else " ✕  " if option.why_not else "[ ] "
            rows.append(self.row(index, mark, option.label, bool(option.why_not) and not ticked))
        return self.rows(rows, width, height)


class Rulers(Listed):
    """A slot's number steps through the boards that matter, and back to none."""

    def __init__(self, question: Any, labels: Sequence[str]) -> None:
        super().__init__(question)
        self.labels = labels
        self.rulers = dict(question.default)
        self.cycle = [None, *question.among]

    count = len(SLOTS)
    barred = None
    by_slot = True

    @property
    def values(self) -> Any:
        return tuple(Ruler(slot, board) for slot, board in sorted(self.rulers.items()))

    @property
    def keys(self) -> Keys:
        return [("1-8", "Mark slot")]

    def pick(self, row: int) -> None:
        self.cursor = row
        now = self.rulers.pop(row + 1, None)
        at = self.cycle.index(now) if now in self.cycle else -1
        if board := self.cycle[(at + 1) % len(self.cycle)]:
            self.rulers[row + 1] = board

    def lines(self, width: int, height: int) -> Lines:
        rows = []
        for index, label in enumerate(self.labels):
            ruler = self.rulers.get(index + 1)
            who = f": {ruler}" if ruler and self.cycle[1:] != [ruler] else ""
            rows.append(self.row(index, "[x] " if ruler else "[ ] ", label + who))
        return self.rows(rows, width, height)


class Numbers(Answer):
    def __init__(self, question: Any) -> None:
        super().__init__(question)
        self.typed = [*map(str, question.default), *[""] * 6][: len(question.labels)]
        self.fresh = True  # the first digit replaces the number that is there

    @property
    def values(self) -> Any:
        return tuple(map(int, filter(None, self.typed)))

    @property
    def keys(self) -> Keys:
        return [("0-9", "Number")]

    def press(self, key: str, character: str) -> bool:
        now = self.typed[self.cursor]
        if character and character in "0123456789":
            longer = int(("" if self.fresh else now) + character)
            self.typed[self.cursor] = str(longer if longer <= self.question.most else character)
        elif key in ("backspace", "delete"):
            self.typed[self.cursor] = now[:-1]
        elif key in ("left", "right"):
            self._nudge(self.cursor, 1 if key == "right" else -1)
        else:
            self.fresh = True
            return self.move(key, len(self.typed))
        self.fresh = False
        return True

    def click(self, target: str) -> None:
        kind, _, number = target.partition(":")
        if kind in ("less", "more"):
            self._nudge(int(number), 1 if kind == "more" else -1)
        super().click(target)
        self.fresh = True

    def _nudge(self, row: int, step: int) -> None:
        self.cursor = row
        self.typed[row] = str(max(0, min(self.question.most, int(self.typed[row] or 0) + step)))

    def enter(self) -> bool:
        if self.cursor == len(self.typed) - 1:
            return True
        self.cursor, self.fresh = self.cursor + 1, True
        return False

    def lines(self, width: int, height: int) -> Lines:
        labels = [paint(f"{'':10}{label}") for label in self.question.labels]
        lines = self.rows(labels, width, len(labels))
        for row, typed in enumerate(self.typed):
            less, more = (
                clickable(Content(s), f"{t}:{row}") for s, t in (("− ", "less"), (" +", "more"))
            )
            field = less + Content.styled(f"{typed or '_':^4}", "bold reverse") + more
            lines[row] = lines[row][:2] + field + lines[row][10:]
        return lines
