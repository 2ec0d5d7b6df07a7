"""The shape of a draft: which passages it has, in what order, and under what title."""

from attrs import frozen

from chronicle_tui.core.record.annals import Annal
from chronicle_tui.words.chronicler import land, throne
from chronicle_tui.words.chronicler.pen import Line, Pen
from chronicle_tui.words.chronicler.sheet import Sheet

SHORT_PARAGRAPH = 2  # lines


@frozen
class Draft:
    number: int
    title: Line
    paragraphs: tuple[tuple[Line, ...], ...]

    @property
    def text(self) -> str:
        return "\n\n".join(" ".join(line.text for line in lines) for lines in self.paragraphs)


def compose(annal: Annal, pen: Pen) -> Draft:
    pen.turn_page()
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
        _people(sheet)
        throne.vow(sheet)
        if len(sheet.paragraphs[-1]) == 1:
            sheet.run_on()
        sheet.new_paragraph()
        land.realm(sheet)
        land.horizon(sheet)
    else:
        _people(sheet, run_on=shape == "win first")
        if len(sheet.paragraphs) == 1:
            sheet.new_paragraph()
        land.realm(sheet)
        if len(sheet.paragraphs[-1]) > 1:
            sheet.new_paragraph()
        land.horizon(sheet)
        throne.vow(sheet)
    paragraphs = tuple(tuple(lines) for lines in sheet.paragraphs if lines)
    return Draft(annal.ending.number, sheet.title(), paragraphs)


def _people(sheet: Sheet, run_on: bool = False) -> None:
    if not run_on or len(sheet.lines) > SHORT_PARAGRAPH:
        sheet.new_paragraph()
    throne.court(sheet)
