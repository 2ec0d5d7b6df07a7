"""The widget in which a question is answered, by keyboard or mouse."""

from collections.abc import Callable, Sequence

from textual import events
from textual.content import Content
from textual.message import Message

from chronicle_tui.core.engine.questions import (
    Count,
    MarkRulers,
    NameCards,
    PickMany,
    PickOne,
    Question,
)
from chronicle_tui.core.pieces.terms import SLOTS
from chronicle_tui.ui.style import BLANK, QUIET, WARN, Lines, clickable, hanging, prose
from chronicle_tui.ui.widgets.forms import Answer, Keys, Many, Numbers, One, Rulers
from chronicle_tui.ui.widgets.picker import Picker
from chronicle_tui.ui.widgets.sheet import Sheet

SLOT_LABELS = tuple(f"Slot {slot}" for slot in SLOTS)
HOUSE_RULE = "Press H to allow it as a house rule."


def answer_to(question: Question, slots: Sequence[str], fill_in: bool) -> Answer:
    match question:
        case MarkRulers():
            return Rulers(question, slots)
        case NameCards():
            return Picker(question, fill_in)
        case PickOne():
            return One(question)
        case PickMany():
            return Many(question)
        case Count():
            return Numbers(question)
    return Answer(question)


class AnswerBox(Sheet, can_focus=True):
    class Submitted(Message):
        def __init__(self, answer: Answer) -> None:
            super().__init__()
            self.answer = answer

    def __init__(self, changed: Callable[[], None], id: str | None = None) -> None:
        """`changed` is called, not messaged, so that an answer and its effect share one frame."""
        super().__init__(id=id)
        self.changed = changed
        self.answer: Answer | None = None
        self.house_rule = False

    def ask(
        self,
        question: Question,
        height: int,
        slots: Sequence[str] = SLOT_LABELS,
        fill_in: bool = False,
        prompted: bool = False,
    ) -> None:
        self.answer = answer_to(question, slots, fill_in)
        self.room, self.prompted, self.house_rule = height, prompted, False
        self._asked_at = Message().time  # the clock that key events are stamped with
        self.show(self._lines_for)

    def resize(self, height: int) -> None:
        self.room = height
        self.show(self._lines_for)

    @property
    def keys(self) -> Keys:
        return self.answer.keys if self.answer else []

    @property
    def typing(self) -> bool:
        return isinstance(self.answer, Picker) and bool(self.answer.query)

    @property
    def complete(self) -> bool:
        """False while a number is blank, or the cursor is on an option that says why not."""
        return bool(
            self.answer and not self.answer.barred and "" not in getattr(self.answer, "typed", ())
        )

    def _lines_for(self, width: int) -> Lines:
        assert self.answer is not None
        question, barred = self.answer.question, self.answer.barred
        lines = prose([question.prompt], width, "bold") if self.prompted else []
        if barred:
            note = prose([barred.why_not], width, WARN)
            if barred.bendable:
                note += (clickable(line, "bend") for line in prose([HOUSE_RULE], width, QUIET))
        else:
            note = prose([question.hint] if question.hint else [], width, QUIET)
        lines += self.answer.lines(width, max(3, self.room - len(lines) - len(note)))
        lines += [BLANK] * (bool(note) and len(lines) + len(note) < self.room) + note
        if not barred:
            # The other options say why not, as far as there is room.
            for reason in dict.fromkeys(
                o.why_not for o in getattr(question, "options", ()) if o.why_not
            ):
                why = hanging(Content.styled(reason, QUIET), width, Content.styled("✕ ", QUIET))
                lines += why if len(lines) + len(why) <= self.room else []
        return lines

    def _changed(self) -> None:
        self.show(self._lines_for)
        self.changed()

    def _bend(self) -> bool:
        if not (self.answer and self.answer.barred and self.answer.barred.bendable):
            return False
        self.answer.bend()
        self.house_rule = True
        if isinstance(self.answer, One):
            self.post_message(self.Submitted(self.answer))
        return True

    def enter(self) -> None:
        if self.answer and self.answer.enter():
            self.post_message(self.Submitted(self.answer))
        elif self.answer:
            self._changed()

    def click(self, target: str) -> None:
        if target == "bend":
            self._bend()
        elif self.answer:
            self.answer.click(target)
        self._changed()

    def on_key(self, event: events.Key) -> None:
        if self.answer is None:
            return
        if event.key == "enter":
            # An Enter typed before this question was shown can't have been meant for it.
            if event.time >= self._asked_at:
                self.enter()
        elif (event.key in ("h", "H") and self._bend()) or self.answer.press(
            event.key, event.character if event.is_printable and event.character else ""
        ):
            self._changed()
        else:
            return
        event.stop()
        event.prevent_default()

    def on_paste(self, event: events.Paste) -> None:
        if isinstance(self.answer, Picker):
            event.stop()
            self.answer.paste(event.text)
            self._changed()

    def on_sheet_clicked(self, message: Sheet.Clicked) -> None:
        message.stop()
        self.click(message.target)
