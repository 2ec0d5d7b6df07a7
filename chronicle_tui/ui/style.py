"""Colours, and small helpers for laying out lines. Colour never says what a word doesn't."""

import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from textual.content import Content
from textual.style import Style

from chronicle_tui.core.pieces.cards import INTACT_OF, SUIT, Card
from chronicle_tui.core.pieces.terms import Board, Suit

Lines = list[Content]

# For a dark theme, and for a light one.
COLOURS: dict[str, tuple[str, str]] = {
    Suit.DISCORD: ("#ff8080", "#b3261e"),
    Suit.ARCANE: ("#d2a2ff", "#7332b0"),
    Suit.ORDER: ("#82b8ff", "#1552a3"),
    Suit.HEARTH: ("#ffab5e", "#a34700"),
    Suit.BEAST: ("#d9b98c", "#6f4a26"),
    Suit.NOMAD: ("#66d9b0", "#0b6b4d"),
    Board.CHANCELLOR: ("#c792ff", "#6a1fb5"),
    Board.RED: ("#ff7070", "#b81414"),
    Board.BLUE: ("#70adff", "#0f4fb8"),
    Board.WHITE: ("#ffffff", "#595959"),
    Board.YELLOW: ("#f5dc5c", "#756000"),
    Board.BLACK: ("#a8a8b3", "#000000"),
}
QUIET, GOOD, BAD, WARN = "$foreground 65%", "$text-success", "$text-error", "$text-warning"
HEADING, KEY, CURSOR = "bold $text-accent", "bold $text-accent", "bold on $primary 30%"
BLANK = Content("")
_WORDS = re.compile(rf"\b({'|'.join(COLOURS)})\b(?! Tamer)")  # Beast Tamer is no Beast


def variables(dark: bool) -> dict[str, str]:
    return {f"oath-{word.lower()}": pair[not dark] for word, pair in COLOURS.items()}


def colour(word: str) -> str:
    return f"$oath-{word.lower()}"


def card_colour(card: Card) -> str:
    return colour(SUIT[card]) if card in SUIT else "italic" if card in INTACT_OF else ""


def paint(text: str, style: str = "") -> Content:
    """Plain text, never markup, with suits and boards in their colours."""
    content = Content.styled(text, style) if style else Content(text)
    for word in _WORDS.finditer(text):
        content = content.stylize(colour(word[1]), word.start(), word.end())
    return content


def clickable(content: Content, target: str) -> Content:
    return content.stylize(Style.from_meta({"target": target}))


def fit(content: Content | str, width: int) -> Content:
    content = Content(content) if isinstance(content, str) else content
    return content.truncate(max(1, width), ellipsis=True, pad=True)


def spread(left: Content, right: Content, width: int) -> Content:
    return fit(left, width - right.cell_length) + right


def hanging(text: Content | str, width: int, lead: Content | str = "") -> Lines:
    """Wrapped text, whose later lines are indented past the lead."""
    content = paint(text) if isinstance(text, str) else text
    lead = Content(lead) if isinstance(lead, str) else lead
    room = max(8, width - lead.cell_length)
    short = content.cell_length <= room and "\n" not in content.plain
    first, *rest = [content] if short else content.wrap(room) or [BLANK]
    return [lead + first, *(Content(" " * lead.cell_length) + line for line in rest)]


def prose(texts: Iterable[str], width: int, style: str = "") -> Lines:
    return [line for text in texts for line in hanging(paint(text, style), width)]


def numbered(texts: Sequence[str], width: int) -> Lines:
    digits = len(str(len(texts)))
    leads = (Content.styled(f"{n:>{digits}}. ", KEY) for n in range(1, len(texts) + 1))
    return [
        line for text, lead in zip(texts, leads, strict=True) for line in hanging(text, width, lead)
    ]


def described(rows: Sequence[tuple[str, str]], width: int) -> Lines:
    indent = max((len(label) for label, _ in rows), default=0) + 2
    leads = ((Content.styled(label.ljust(indent), QUIET), text) for label, text in rows)
    return [line for lead, text in leads for line in hanging(text, width, lead)]


def heading(text: str) -> Content:
    return Content.styled(text, HEADING)


def columns(blocks: Sequence[Lines], width: int, gap: int = 1) -> Lines:
    each = column_width(width, len(blocks), gap)
    rows = zip_longest(*blocks, fillvalue=BLANK)
    return [Content(" " * gap).join(fit(cell, each) for cell in row) for row in rows]


def column_width(width: int, count: int, gap: int = 1) -> int:
    return (width - gap * (count - 1)) // count


def boxed(title: Content, body: Lines, foot: Content, width: int, edge: str = QUIET) -> Lines:
    def rule(left: str, label: Content, right: str) -> Content:
        label = Content(" ") + label.truncate(width - 5, ellipsis=True) + " " if label else BLANK
        return Content.assemble(
            (left, edge), label, (right.rjust(width - 2 - label.cell_length, "─"), edge)
        )

    rows = (Content.assemble(("│ ", edge), fit(line, width - 3), ("│", edge)) for line in body)
    return [rule("╭─", title, "╮"), *rows, rule("╰─", foot, "╯")]
