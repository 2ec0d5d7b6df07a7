"""The card picker: a few letters name a card, and a number key stands for an unnamed one."""

from textual.content import Content

from chronicle_tui.core.engine.questions import NameCards
from chronicle_tui.core.pieces import names
from chronicle_tui.core.pieces.cards import KIND, SOME, SOME_OF, Card, Cards, Kind, known
from chronicle_tui.core.pieces.terms import Suit
from chronicle_tui.ui.style import (
    BAD,
    CURSOR,
    KEY,
    QUIET,
    Lines,
    card_colour,
    clickable,
    colour,
    fit,
    hanging,
)
from chronicle_tui.ui.widgets.forms import Answer, Keys, windowed
from chronicle_tui.words.labels import card_label

MATCHES = 5


class Picker(Answer):
    """The cursor is on a card, which a new pick replaces, or on the line that adds one."""

    def __init__(self, question: NameCards, fill_in: bool = False) -> None:
        super().__init__(question)
        self.cards = list(question.default)
        self.fill_in = fill_in  # names go to the unnamed cards first
        self.query, self.match = "", 0
        self.matches: Cards = ()
        self._rest_cursor()
        kind = question.accepts[0]
        suits = {str(n): SOME_OF[suit] for n, suit in enumerate(Suit, 1)}
        self.stand_ins = {**(suits if kind is Kind.DENIZEN else {}), "0": SOME[kind]}
        if not question.unnamed:
            self.stand_ins = {}

    def _rest_cursor(self) -> None:
        unnamed = (i for i, card in enumerate(self.cards) if self.fill_in and not known(card))
        self.cursor = next(unnamed, min(len(self.cards), self.question.most - 1))

    @property
    def values(self) -> Cards:
        return tuple(self.cards)

    @property
    def keys(self) -> Keys:
        if self.query:
            return [("↑↓", "Match"), ("esc", "Clear")]
        return [("a-z", "Name")] + [("↑ ⌫", "Remove")] * bool(self.cards)

    def press(self, key: str, character: str) -> bool:
        if self.query and key in ("up", "down", "tab", "shift+tab"):
            step = 1 if key in ("down", "tab") else -1
            self.match = (self.match + step) % max(1, len(self.matches))
        elif self.query and key in ("escape", "backspace"):
            self._search(self.query[:-1] if key == "backspace" else "")
        elif key in ("backspace", "delete"):
            self._remove(min(self.cursor, len(self.cards) - 1))
        elif character in self.stand_ins and not self.query:
            self._put(self.stand_ins[character])
        elif character.isalpha() or (self.query and character and character.isprintable()):
            self._search(self.query + character)
        else:
            return self.move(key, min(len(self.cards) + 1, self.question.most))
        return True

    def paste(self, text: str) -> None:
        *whole, last = (
            text.replace("\n", ",").replace("\r", ",").split(",")[: self.question.most + 1]
        )
        for name in (*whole, last):
            self._search("".join(filter(str.isprintable, name)).strip())
            if whole and self.query and not (self.matches and self._take_match()):
                break

    def _search(self, query: str) -> None:
        self.query, self.match = query[: names.LONGEST], 0
        self.matches = names.search(query, self.question.accepts, MATCHES)

    def _take_match(self) -> bool:
        self._put(self.matches[self.match])
        self._search("")
        return True

    def _put(self, card: Card) -> None:
        one_site = KIND.get(card) is Kind.SITE and self.question.accepts != (Kind.SITE,)
        if one_site:
            self.cards = [card, *(c for c in self.cards if KIND.get(c) is not Kind.SITE)]
        elif not (known(card) and card in self.cards):
            self.cards[self.cursor : self.cursor + 1] = [card]
        self._rest_cursor()

    def _remove(self, row: int) -> None:
        if self.cards:
            del self.cards[row]
        self.cursor = min(len(self.cards), self.question.most - 1)

    def click(self, target: str) -> None:
        kind, _, what = target.partition(":")
        if kind == "match" and int(what) < len(self.matches):
            self.match = int(what)
            self._take_match()
        elif kind == "unnamed":
            self._put(self.stand_ins[what])
        elif kind == "remove" and int(what) < len(self.cards):
            self._remove(int(what))
        elif kind in ("row", "see"):
            self.cursor = min(int(what), len(self.cards), self.question.most - 1)

    def enter(self) -> bool:
        if not self.query:
            return True
        return bool(self.matches) and self._take_match() and self.question.most == 1

    def lines(self, width: int, height: int) -> Lines:
        below = self._matches(width) if self.query else self._unnamed(width)
        below = below[: max(1, height - 2)]
        rows = [self._card_row(row, card, width) for row, card in enumerate(self.cards)]
        if len(rows) < self.question.most:
            rows.append(clickable(Content.styled("  + add a card", QUIET), f"row:{len(rows)}"))
        if self.query or self.cursor == len(self.cards):
            prompt = ("" if self.query else f"type a name{self._progress}", QUIET)
            rows[self.cursor] = Content.assemble(("▸ ", KEY), self.query, ("▏", KEY), prompt)
        rows[self.cursor] = fit(rows[self.cursor], width).stylize_before(CURSOR)
        return [*windowed(rows, self.cursor, height - len(below)), *below]

    @property
    def _progress(self) -> str:
        """Where a question is after a handful of cards, how far along it is."""
        most = self.question.most
        return f" ({len(self.cards) + 1} of {most})" if 1 < most <= 6 else ""

    def _card_row(self, row: int, card: Card, width: int) -> Content:
        label = card_label(card)
        if self.question.hidden and not known(card):
            label = f"facedown {KIND[card]}"
        elif KIND.get(card) is Kind.SITE and known(card):
            label += " (site)"
        line = Content.assemble(
            ("▸ " if row == self.cursor else "  ", KEY), (label, card_colour(card))
        )
        remove = clickable(Content.styled(" ✕ ", QUIET), f"remove:{row}")
        return clickable(fit(line, min(width, 44) - 3), f"row:{row}") + remove

    def _matches(self, width: int) -> Lines:
        lines = []
        for index, card in enumerate(self.matches):
            label = card_label(card) + " (site)" * (KIND.get(card) is Kind.SITE)
            line = Content.assemble(
                ("  ⏎ " if index == self.match else "    ", KEY), (label, card_colour(card))
            )
            lines.append(
                clickable(line.stylize("bold") if index == self.match else line, f"match:{index}")
            )
        return lines or [Content.styled("    No name is like that.", BAD)]

    def _unnamed(self, width: int) -> Lines:
        if len(self.stand_ins) <= (self.question.accepts == (Kind.SITE,)):
            return []
        chips = (
            clickable(
                Content.assemble(
                    (key, KEY), "\xa0", (card[1:], colour(card[1:])) if key != "0" else "any"
                ),
                f"unnamed:{key}",
            )
            for key, card in self.stand_ins.items()
        )
        return [
            Content.styled("Or add one unnamed:", QUIET),
            *hanging(Content("  ").join(chips), width),
        ]
