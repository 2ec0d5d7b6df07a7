"""Naming the cards of each site, or the legacies of each lineage."""

from collections.abc import Sequence

from attrs import evolve
from textual.binding import Binding
from textual.content import Content
from textual.widgets.option_list import Option

from chronicle_tui.core.game import Outcome
from chronicle_tui.core.oath.cards import Card, Kind, known
from chronicle_tui.core.oath.names import fold
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.questions import Question
from chronicle_tui.rulesets.foundations.answers import (
    NameRows,
    Row,
)
from chronicle_tui.ui.widgets.answers.answer import number_keys
from chronicle_tui.ui.widgets.answers.picker import Picker
from chronicle_tui.words.seats import with_names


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
