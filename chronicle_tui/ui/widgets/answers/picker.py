"""The card picker: a few letters name a card, and a number key stands for an unnamed one."""

from collections.abc import Sequence

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList
from textual.widgets.option_list import Option as Row

from chronicle_tui.core.oath import names
from chronicle_tui.core.oath.cards import SOME, SOME_OF, STAND_IN_SUIT, Card, Catalogue, Kind, known
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.oath.terms import Suit
from chronicle_tui.core.questions import NameCards, Question
from chronicle_tui.text import quoted
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.answers import pasted
from chronicle_tui.ui.widgets.answers.answer import Answer, number_keys
from chronicle_tui.ui.widgets.fields import NameField

MATCHES = 8
ALL_NAMES = "all"
TO_REMOVE = "To drop one: its name, Del"
OTHER_PACK = "Not in this box? Pick its suit:"


class CardField(NameField):
    takes_lists = True

    def passes_on(self, character: str) -> bool:
        idle = not self.value and character in " -"
        return idle or character in ",0123456789" or super().passes_on(character)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """With nothing typed, these keys are the picker's, as Delete is after the last letter."""
        if action == "delete_right":
            return not (self.cursor_at_end and self.selection.is_empty)
        return bool(self.value) or action not in (
            "delete_left",
            "home",
            "end",
            "cursor_left",
            "cursor_right",
        )


class Matches(OptionList, can_focus=False):
    """Its keys come by way of the field, which keeps the focus."""


class Chosen(OptionList):
    BINDINGS = [Binding("delete,backspace,space", "select", "Remove this card", show=False)]


class Picker(Answer):
    BINDINGS = [
        *number_keys("Add an unnamed denizen of that suit")[: len(Suit)],
        Binding("0", "number(0)", "Add an unnamed card", show=False),
        Binding("comma", "take", "Add the match, as Enter does", show=False),
        Binding("down", "down", "The next match", show=False),
        Binding("up", "up", "The match before", show=False),
        Binding("pagedown", "page_down", show=False),
        Binding("pageup", "page_up", show=False),
        Binding("home", "first", show=False),
        Binding("end", "last", show=False),
        Binding("backspace", "remove_last", "Remove the last card", show=False),
        Binding("delete", "remove_match", "Remove the card whose name is typed", show=False),
        Binding("escape", "clear", "Clear what is typed", show=False),
    ]
    question: NameCards
    names_cards = True

    def __init__(self, fill_in: bool = False) -> None:
        super().__init__()
        self.fill_in = fill_in  # a name takes the place of an unnamed card that fits it
        self.field = CardField(compact=True, select_on_focus=False)
        self.matches, self.chosen = Matches(compact=True), Chosen(compact=True)
        self.cards: list[Card] = []
        self.stand_ins: dict[int, Card] = {}
        self._absent = ""

    def compose(self) -> ComposeResult:
        yield self.field
        yield Horizontal(self.matches, self.chosen)

    def on_mount(self) -> None:
        self.watch(self.field, "value", self._search, init=False)
        self.watch(self.matches, "highlighted", self._mind_enter, init=False)

    def _mind_enter(self) -> None:
        self.takes_enter = bool(self._typed) or self.matches.highlighted is not None

    @property
    def entry(self) -> Widget:
        return self.field

    @property
    def catalogue(self) -> Catalogue:
        return self.question.catalogue

    def takes(self, question: Question) -> bool:
        return isinstance(question, NameCards)

    def ask(self, question: Question, scene: Scene) -> None:
        assert isinstance(question, NameCards)
        another = self.question is None or self.question.key != question.key
        self.question, self.cards, kind = question, list(question.default), question.accepts[0]
        self.stand_ins = {0: SOME[kind]} if question.unnamed else {}
        if question.unnamed and kind is Kind.DENIZEN:
            self.stand_ins |= {n: SOME_OF[suit] for n, suit in enumerate(Suit, 1)}
        self.field.placeholder = (
            question.prompt if question.acts else "Type a few letters of a name"
        )
        if another:
            self.field.value = ""
        self._search()
        self._changed()

    # What is typed

    @property
    def _typed(self) -> list[str]:
        """After a paste, the names that matched nothing wait here, to be put right one by one."""
        return [name.strip() for name in self.field.value.split(",") if name.strip()]

    def _search(self) -> None:
        self.set_class(bool(self._typed), "-typing", update=self.has_class("-acting"))
        if not self._typed:
            self._say_absent("")
            self.matches.set_options(self._idle_rows())
            self._mind_enter()
            return
        text, kinds = self._typed[0], self.question.accepts
        found, sure = (
            names.search(self.catalogue, text, kinds, MATCHES),
            names.matches(self.catalogue, text, kinds),
        )
        # A suit's whole name stands for an unnamed denizen of it.
        suits = tuple(c for c in self.stand_ins.values() if names.fold(c) == names.fold(text))
        found, sure = (*suits, *found) if sure else suits or found, sure or bool(suits)
        other = "" if sure else names.what_else(self.catalogue, text)
        self._say_absent(names.why_absent(self.catalogue, text) if other else "")
        guess = Content.styled("" if sure else " (a guess: ↓)", "$bad")
        listed = ink.plain("  Del drops", "$accent")
        rows = [
            Row(
                ink.card_label(card, self.catalogue)
                + (listed if sure and card in self.cards else guess),
                card,
            )
            for card in (() if other else self.ranked(found, text))
        ]
        why = f"That is {other}." if other else f"No name is like {quoted(text)}."
        none = Row(ink.plain(why, "$bad"), disabled=True)
        self.matches.set_options([*(rows or [none]), *([] if sure else self._suit_rows())])
        self.matches.highlighted = 0 if sure else None
        self._mind_enter()

    def ranked(self, found: Sequence[Card], typed: str) -> Sequence[Card]:
        return found

    def _say_absent(self, why: str) -> None:
        """For as long as that name is typed."""
        if why or self.doubt == self._absent:
            self.doubt = why
        self._absent = why

    def _suit_rows(self) -> list[Row]:
        """A suit can stand for a denizen of another pack."""
        suits = [card for card in self.stand_ins.values() if card in STAND_IN_SUIT]
        if not suits:
            return []
        heading = Row(ink.plain(OTHER_PACK, "$dim"), disabled=True)
        return [heading, *(Row(ink.card_label(card, self.catalogue), card) for card in suits)]

    def _idle_rows(self) -> list[Row]:
        rows = [
            Row(
                Content.assemble(
                    (f"{self._key_of(key)} ", "bold $accent"), ink.card_label(card, self.catalogue)
                ),
                card,
            )
            for key, card in self.stand_ins.items()
        ]
        return [*rows, Row(ink.plain("  All names…", "$dim"), ALL_NAMES)]

    def _key_of(self, key: int) -> str:
        return str(key)

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        if len(event.text) > pasted.LONGEST:
            self.doubt = "That is too long for a list of names, so none was taken."
            return
        found, headings = pasted.split(event.text, self.question)
        self.field.replace(", ".join(found), *self.field.selection)
        self.field.focus()
        self._take_list()
        self.doubt = f"Left out as a heading: {quoted(', '.join(headings))}" if headings else ""

    def _take_list(self) -> None:
        """Add each name of a list. Any that is unclear, or finds no room, stays in the field."""
        if len(self._typed) < 2:
            return
        left = []
        for name in self._typed:
            card = pasted.meant(name, self.question, self.stand_ins.values())
            if card and self._has_room(card):
                self._add(card)
            else:
                left.append(name)
        self.field.value = ", ".join(left)
        self.field.action_end()

    def _has_room(self, card: Card) -> bool:
        """Whether it would push no other name out."""
        if self.catalogue.kind.get(card) is Kind.SITE and any(
            map(known, self.catalogue.only(Kind.SITE, self.cards))
        ):
            return card in self.cards
        return len(self.cards) < self.question.most

    def action_take(self) -> None:
        row = self.matches.highlighted_option
        if row is None or row.id is None:
            return
        if row.id == ALL_NAMES:
            everything = sorted(
                set(names.spellings(self.catalogue, self.question.accepts).values())
            )
            self.matches.set_options(
                Row(ink.card_label(card, self.catalogue), card) for card in everything
            )
            self._mind_enter()
            return
        self._add(row.id)
        self.field.value = ", ".join(self._typed[1:])
        if not self._typed:
            self.matches.highlighted = None

    def ready(self) -> bool:
        if not self.takes_enter:
            return True
        before = self.draft
        self.action_take()
        asked = self.question
        at_once = asked.at_once or (asked.most == 1 and not (asked.acts or asked.optional))
        return at_once and self.draft != before and not self._typed

    # The cards

    def _add(self, card: Card) -> None:
        fitting = (
            [c for c in self.catalogue.descriptions(card)[1:] if c in self.cards]
            if card in self.catalogue.kind
            else []
        )
        if self.catalogue.kind.get(card) is Kind.SITE and self.question.accepts != (Kind.SITE,):
            self.cards = [
                card,
                *(c for c in self.cards if self.catalogue.kind.get(c) is not Kind.SITE),
            ]
        elif known(card) and card in self.cards:
            return
        elif known(card) and fitting and self._replaces_unnamed():
            self.cards[self.cards.index(fitting[0])] = card
        else:
            self.cards = [*self.cards[: self.question.most - 1], card]
        self._changed()

    def _replaces_unnamed(self) -> bool:
        return self.fill_in or self.question.fill_in

    def _list_cards(self) -> None:
        rows = [Content.assemble(("[x] ", "$dim"), self._label(card)) for card in self.cards]
        tip = [Row(ink.plain(TO_REMOVE, "$dim"), disabled=True)] * any(map(known, self.cards[:-1]))
        self.chosen.set_options([*rows, *tip] or self._nothing_chosen())
        self.chosen.can_focus = bool(rows)

    def _nothing_chosen(self) -> list[Row]:
        return [Row(ink.plain("None so far", "$dim"), disabled=True)]

    def _changed(self) -> None:
        self._list_cards()
        self.slot = self.question.slot
        self.draft = self.question.decision(tuple(self.cards))

    def _label(self, card: Card) -> Content:
        if self.question.hidden and card == SOME.get(self.catalogue.kind.get(card, Kind.RELIC)):
            return Content(f"facedown {self.catalogue.kind[card]}")
        return ink.card_label(card, self.catalogue)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        if event.option_list is self.matches:
            self.action_take()
        elif event.option_index < len(self.cards):
            del self.cards[event.option_index]
            self._changed()
        self.field.focus()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "clear":
            return bool(self.field.value)
        return action != "number" or parameters[0] in self.stand_ins

    def action_number(self, key: int) -> None:
        self._add(self.stand_ins[key])

    def action_remove_last(self) -> None:
        self.cards = self.cards[:-1]
        self._changed()

    def action_remove_match(self) -> None:
        row = self.matches.highlighted_option
        if row and row.id in self.cards:
            self.cards.remove(row.id)
            self._changed()
            self.field.value = ", ".join(self._typed[1:])

    def action_clear(self) -> None:
        self.field.clear()

    def action_down(self) -> None:
        self.matches.action_cursor_down()

    def action_up(self) -> None:
        self.matches.action_cursor_up()

    def action_page_down(self) -> None:
        if (
            self.matches.scrollable_content_region
        ):  # with no room to show a line, OptionList would crash
            self.matches.action_page_down()  # type: ignore[no-untyped-call]

    def action_page_up(self) -> None:
        if self.matches.scrollable_content_region:
            self.matches.action_page_up()  # type: ignore[no-untyped-call]

    def action_first(self) -> None:
        self.matches.action_first()

    def action_last(self) -> None:
        self.matches.action_last()
