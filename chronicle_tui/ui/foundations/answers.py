"""Ways of answering that only New Foundations needs."""

from collections.abc import Sequence

from attrs import evolve
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from chronicle_tui.core.english import listed
from chronicle_tui.core.game import Outcome
from chronicle_tui.core.oath.cards import Card, Kind, known
from chronicle_tui.core.oath.names import fold
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.oath.terms import SLOTS
from chronicle_tui.core.questions import PickMany, Question
from chronicle_tui.rulesets.foundations import topics
from chronicle_tui.rulesets.foundations.answers import (
    LONGEST_NAME,
    NameRows,
    Pad,
    PickInOrder,
    Row,
    Write,
)
from chronicle_tui.text import one_line
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.answers.answer import Answer, number_keys
from chronicle_tui.ui.widgets.answers.lists import Choice
from chronicle_tui.ui.widgets.answers.numbers import Counters
from chronicle_tui.ui.widgets.answers.picker import Picker
from chronicle_tui.ui.widgets.fields import NameField
from chronicle_tui.words.seats import with_names

MOST_ON_THE_PAD = 7


class RowsPicker(Picker):
    """One list of cards at a time: a site's, or a lineage's legacies."""

    BINDINGS = [
        *number_keys("Go to that site, or that lineage"),
        Binding("right", "move(1)", "The next one", show=False),
        Binding("left", "move(-1)", "The one before", show=False),
        Binding("minus", "all_told", "That is all that the site has", show=False),
    ]
    form: NameRows

    def takes(self, question: Question) -> bool:
        return isinstance(question, NameRows)

    def ask(self, question: Question, scene: Scene) -> None:
        assert isinstance(question, NameRows)
        self.form, self.scene = question, scene
        self.told = {row.number: row for row in question.default}
        self._go_to(question.rows[0].slot)

    @property
    def of_sites(self) -> bool:
        return Kind.SITE in self.form.rows[0].accepts

    def _go_to(self, number: int) -> None:
        row, told = next(row for row in self.form.rows if row.slot == number), self.told.get(number)
        if told:  # a name alone leaves the recorded cards as they were
            cards = told.cards if told.whole else (*told.cards, *self._placed(row.default))
            row = evolve(row, default=cards)
        super().ask(row, self.scene)
        whose = with_names(row.prompt, Outcome(story=self.story))
        others = ", or ← →" * (len(self.form.rows) > 1)
        what = "a name" if self.of_sites else f"a legacy{others}"
        self.field.placeholder = f"{whose}: type {what}"

    def ranked(self, found: Sequence[Card], typed: str) -> Sequence[Card]:
        """Until a slot has its site, that is the likelier of two names that begin alike."""
        if any(map(known, self.catalogue.only(Kind.SITE, self.cards))):
            return found
        sites = self.catalogue.only(Kind.SITE, found)
        first = [site for site in sites if fold(site).startswith(fold(typed))]
        return sorted(found, key=lambda card: fold(card) != fold(typed) and card not in first)

    def _placed(self, cards: tuple[Card, ...] | list[Card]) -> tuple[Card, ...]:
        return tuple(card for card in cards if self.catalogue.kind[card] is not Kind.SITE)

    def _changed(self, all_told: bool = False) -> None:
        row, cards, told = self.question, tuple(self.cards), self.told.get(self.question.slot)
        if all_told or cards != row.default or told:
            whole = (
                all_told
                or bool(told and told.whole)
                or self._placed(cards) != self._placed(row.default)
            )
            self.told[row.slot] = Row(
                row.slot, cards if whole else self.catalogue.only(Kind.SITE, cards), whole
            )
        self._list_cards()
        self.slot = row.slot if self.of_sites else 0
        self.draft = self.form.decision(tuple(self.told[n] for n in sorted(self.told)))

    def _idle_rows(self) -> list[Option]:
        keys = {"0": "an unnamed one"} if self.stand_ins else {}
        if self.of_sites:
            keys = {
                "1-8": "another site",
                "0": "an unnamed denizen",
                "-": "no other card is there",
            }
        rows = (
            Content.assemble((f"{key:<4}", "bold $accent"), (what, "$dim"))
            for key, what in keys.items()
        )
        return [Option(row, disabled=True) for row in rows]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "number":
            return parameters[0] in (0, *(row.slot for row in self.form.rows))
        return super().check_action(action, parameters)

    def action_number(self, key: int) -> None:
        if key:
            self._go_to(key)
        else:
            super().action_number(key)

    def action_move(self, step: int) -> None:
        numbers = [row.slot for row in self.form.rows]
        self._go_to(numbers[(numbers.index(self.question.slot) + step) % len(numbers)])

    def action_all_told(self) -> None:
        self._changed(all_told=True)

    def pick_slot(self, slot: int) -> bool:
        if there := self.of_sites and self.check_action("number", (slot,)):
            self._go_to(slot)
        return there


class InOrder(Answer):
    """Each number adds its pick to those before it."""

    BINDINGS = [
        *number_keys("Add that one"),
        Binding("backspace", "take_back", "Take the last one back", show=False),
    ]
    question: PickInOrder
    leads = counts_picks = True

    def __init__(self) -> None:
        super().__init__()
        self.list, self.line = OptionList(compact=True), Static()
        self.picks: tuple[object, ...] = ()

    def compose(self) -> ComposeResult:
        yield from (self.line, self.list)

    @property
    def entry(self) -> Widget:
        return self.list

    @property
    def rows(self) -> int:
        return self.list.option_count + self.line.display

    def takes(self, question: Question) -> bool:
        return isinstance(question, PickInOrder)

    def ask(self, question: Question, scene: Scene) -> None:
        assert isinstance(question, PickInOrder)
        self.question, self.picks = question, question.default
        self.line.display = question.repeats
        self._changed()

    def _changed(self) -> None:
        places, picks = self.question.places, self.picks
        made = [f"{place}: {pick}" for place, pick in zip(places, picks, strict=False)]
        made += (f"{place}: ?" for place in places[len(picks) : len(picks) + 1])
        self.line.update(ink.paint(" · ".join(made)))
        placed = {} if self.question.repeats else dict(zip(picks, places, strict=False))
        self.list.set_options(
            ink.numbered(
                n,
                ink.paint(f"{each.label:<8}") + ink.plain(placed.get(each.value, ""), "bold $good"),
            )
            for n, each in enumerate(self.question.options, 1)
        )
        self.list.highlighted, self.doubt = None, ""
        self.draft = self.question.decision(picks)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "number" or parameters[0] in range(1, self.list.option_count + 1)

    def action_number(self, number: int) -> None:
        """One more than fits starts afresh."""
        value = self.question.options[number - 1].value
        if len(self.picks) == len(self.question.places):
            self.picks = ()
        if self.question.repeats or value not in self.picks:
            self.picks = (*self.picks, value)
        self._changed()

    def pick(self, number: int) -> bool:
        if there := self.check_action("number", (number,)):
            self.action_number(number)
        return there and len(self.picks) == len(self.question.places)

    def action_take_back(self) -> None:
        self.picks = self.picks[:-1]
        self._changed()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_number(event.option_index + 1)

    def ready(self) -> bool:
        """Enter adds the one that the arrows have gone to."""
        if self.list.highlighted is None:
            return True
        self.action_number(self.list.highlighted + 1)
        return False


class Slots(Answer, can_focus=True):
    """Sites, picked on the map itself, which leaves the desk to the moves."""

    BINDINGS = [*number_keys("Pick that site, or unpick it")]
    question: PickMany[int]

    def __init__(self) -> None:
        super().__init__()
        self.line, self.picked = Static(), set[int]()

    def compose(self) -> ComposeResult:
        yield self.line

    def takes(self, question: Question) -> bool:
        return question.topic is topics.KEPT

    def ask(self, question: Question, scene: Scene) -> None:
        assert isinstance(question, PickMany)
        self.question, self.picked = question, set(question.default)
        self._changed()

    def _changed(self) -> None:
        picked = tuple(sorted(self.picked))
        self.line.update(ink.plain(f"Press numbers, or click. Kept: {listed(picked)}"))
        self.draft = self.question.decision(picked)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "number" or parameters[0] in SLOTS

    def action_number(self, slot: int) -> None:
        self.doubt = self.question.options[slot - 1].why_not
        if not self.doubt:
            self.picked ^= {slot}
            self._changed()

    def pick_slot(self, slot: int) -> bool:
        self.action_number(slot)
        return True


class BuildAt(Choice):
    """A site's key is its slot, as on the map."""

    BINDINGS = [Binding("0", "number(0)", "Don't build", show=False)]

    def takes(self, question: Question) -> bool:
        return question.topic is topics.BUILD

    def numbers(self) -> list[int]:
        return [option.slot for option in self.options]


class PadForm(Counters):
    BINDINGS = [
        Binding("down", "move(1)", "The next number", show=False, priority=True),
        Binding("up", "move(-1)", "The one before", show=False, priority=True),
    ]
    leads = True

    def __init__(self) -> None:
        super().__init__(MOST_ON_THE_PAD)
        self.all = self.counters

    def compose(self) -> ComposeResult:
        yield from self.all

    def on_mount(self) -> None:
        for counter in self.all:
            self.watch(counter.field, "value", self._changed, init=False)

    @property
    def rows(self) -> int:
        return 0 if self.question is None else MOST_ON_THE_PAD  # it needs the figure's width

    def takes(self, question: Question) -> bool:
        return isinstance(question, Pad)

    def ask(self, question: Question, scene: Scene) -> None:
        assert isinstance(question, Pad)
        self.counters = self.all[: len(question.labels)]
        for counter in self.all:
            counter.display = counter in self.counters
        super().ask(question, scene)
        for counter, label in zip(self.counters, question.labels, strict=True):
            counter.label.update(ink.named(label, Outcome(story=self.story)))

    def _changed(self) -> None:
        self.doubt = ""
        self.draft = self.question.decision(tuple(int(c.field.value or 0) for c in self.counters))

    def action_move(self, step: int) -> None:
        at = next((n for n, each in enumerate(self.counters) if each.field.has_focus), 0)
        self.screen.set_focus(self.counters[(at + step) % len(self.counters)].field)

    def ready(self) -> bool:
        return self.given()


class Words(Answer):
    question: Write

    def __init__(self) -> None:
        super().__init__()
        self.field = NameField(compact=True, max_length=LONGEST_NAME, placeholder="Its name")

    def compose(self) -> ComposeResult:
        yield self.field

    def on_mount(self) -> None:
        self.watch(self.field, "value", self._changed, init=False)

    @property
    def entry(self) -> Widget:
        return self.field

    def takes(self, question: Question) -> bool:
        return isinstance(question, Write)

    def ask(self, question: Question, scene: Scene) -> None:
        assert isinstance(question, Write)
        self.question = question
        self.field.value = question.default
        self._changed()

    def _changed(self) -> None:
        self.draft = self.question.decision(one_line(self.field.value))
