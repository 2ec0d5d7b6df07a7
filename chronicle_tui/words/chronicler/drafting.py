"""The shape of a draft: which passages it has, in what order, and under what title."""

from attrs import frozen

from chronicle_tui.core.record.annals import Annal
from chronicle_tui.words.chronicler import land, throne
from chronicle_tui.words.chronicler.pen import Line, Pen
from chronicle_tui.words.chronicler.sheet import Sheet


@frozen
class Draft:
    number: int
    title: Line
    paragraphs: tuple[tuple[Line, ...], ...]

    @property
    def text(self) -> str:
        return "\n\n".join(" ".join(line.text for line in lines) for lines in self.paragraphs)


def compose(annal: Annal, pen: Pen) -> Draft:
    sheet = Sheet(annal, pen)
    if annal.ending.number == 1:
        shape = "scene first"
    else:
        shapes = ["scene first", "win first", "land last"]
        shape = pen.choose([*shapes, "news first"] if land.has_news(annal) else shapes)
    if shape == "news first":
        land.hook(sheet)
    throne.struggle(sheet, with_scene=shape in ("scene first", "land last"))
    if shape == "land last":
        sheet.new_paragraph()
        throne.court(sheet)
        throne.vow(sheet)
        sheet.new_paragraph()
        land.realm(sheet)
        land.horizon(sheet)
    else:
        if shape != "win first":
            sheet.new_paragraph()
        throne.court(sheet)
        if shape == "win first":
            sheet.new_paragraph()
        land.realm(sheet)
        sheet.new_paragraph()
        land.horizon(sheet)
        throne.vow(sheet)
    return Draft(annal.ending.number, sheet.title(), _joined(sheet.paragraphs))


def _joined(paragraphs: list[list[Line]]) -> tuple[tuple[Line, ...], ...]:
    """A middle paragraph that is too slight to stand goes with the next."""
    first, *rest = (tuple(lines) for lines in paragraphs if lines)
    if len(rest) == 2 and len(rest[0]) == 1:
        rest = [rest[0] + rest[1]]
    return first, *rest
