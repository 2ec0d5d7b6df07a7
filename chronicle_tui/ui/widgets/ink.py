"""Text for Textual's widgets. It is built as Content, never as markup, so nothing can be a tag."""

import re
from collections.abc import Iterable

from textual.content import Content
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual

from chronicle_tui.core.game import Outcome
from chronicle_tui.core.oath.cards import Card, Catalogue, Kind, known
from chronicle_tui.core.oath.terms import Board, Suit
from chronicle_tui.text import printable
from chronicle_tui.ui.theme import BOARD_SIGN, EDIFICE_SIGN, RELIC_SIGN, RUIN_SIGN, SIGN
from chronicle_tui.words.labels import card_name
from chronicle_tui.words.seats import BOARD_WORD, name_parts

_WORDS = re.compile(rf"\b(?:({'|'.join(Suit)})(?! Tamer)|({BOARD_WORD}))\b")


def paint(text: str) -> Content:
    """Suits and boards in their colours. Never for a user's words: Red Beard is no board."""
    content = Content(text)
    for word in _WORDS.finditer(text):
        content = content.stylize(f"${word[0].lower()}", *word.span())
    return content


def named(text: str, outcome: Outcome, painted: bool = True) -> Content:
    """Our own words, with the players' names beside their boards."""
    if not outcome.story.names:
        return paint(text) if painted else plain(text)
    parts = name_parts(text, outcome)
    return Content("").join(
        paint(p.text) if painted and not p.is_name else plain(p.text) for p in parts
    )


def plain(text: str, style: str = "") -> Content:
    """Words that may be a user's."""
    return Content.styled(printable(text), style) if style else Content(printable(text))


def heading(text: str) -> Content:
    return plain(text, "bold $accent")


def numbered(number: int, label: Content) -> Content:
    """Only the first nine have a key."""
    return Content.assemble((f"{number} " if number < 10 else "  ", "bold $accent"), label)


def board_label(board: Board) -> Content:
    return Content.styled(f"{BOARD_SIGN} {board}", f"${board.lower()}")


def card_label(card: Card, catalogue: Catalogue) -> Content:
    kind, suit = catalogue.kind.get(card, Kind.RELIC), catalogue.suit.get(card)
    if kind in (Kind.SITE, Kind.VISION):
        return Content.assemble(card_name(card), (f" {kind}" if known(card) else "", "$dim"))
    if kind is Kind.RELIC:
        return Content.assemble((f"{RELIC_SIGN} ", "$accent"), card_name(card))
    if suit is None or card in catalogue.intact_of:
        return Content.assemble((f"{RUIN_SIGN if known(card) else '?'} ", "$dim"), card_name(card))
    colour, roof = f"${suit.lower()}", f"{EDIFICE_SIGN} " if kind is Kind.EDIFICE else ""
    return Content.assemble((f"{SIGN[suit]} {roof}", colour), card_name(card))


def winner_label(outcome: Outcome) -> Content:
    name = outcome.story.name(outcome.winner)
    if outcome.winner is None:
        return plain(name)
    return Content.assemble(plain(f"{name} " if name else ""), board_label(outcome.winner))


class Hanging(Visual):
    """Text after a mark, whose later lines are indented past the mark. Where the text would need
    a second line, `short` stands in for it."""

    def __init__(self, mark: Content, text: Content, short: Content | None = None) -> None:
        self.mark, self.text, self.short = mark, text, short

    def _fitted(self, width: int) -> Content:
        return self.short if self.short and self.text.cell_length > width else self.text

    def __str__(self) -> str:
        return f"{self.mark}{self.text}"

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        indent = self.mark.cell_length
        room = max(1, width - indent)
        rows = self._fitted(room).render_strips(room, height, style, options)
        marks = self.mark.render_strips(indent, 1, style, options)[:1]
        marks += [Strip.blank(indent, style.rich_style)] * len(rows)
        return [
            Strip.join((m.adjust_cell_length(indent, style.rich_style), row))
            for m, row in zip(marks, rows, strict=False)
        ]

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return self.mark.cell_length + self.text.get_optimal_width(rules, container_width)

    def get_height(self, rules: RulesMap, width: int) -> int:
        room = max(1, width - self.mark.cell_length)
        return self._fitted(room).get_height(rules, room)


def lines(parts: Iterable[Content]) -> Content:
    return Content("\n").join(parts)


def described(rows: Iterable[tuple[str, str]]) -> Content:
    return lines(Content.assemble((f"{label}: ", "$dim"), plain(text)) for label, text in rows)
