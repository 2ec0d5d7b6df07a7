"""The shape of a draft: which passages it has, in what order, and under what title."""

from chronicle_tui.core.values import frozen
from chronicle_tui.history.annals import Annal
from chronicle_tui.history.chronicler import land, lineages, throne
from chronicle_tui.history.chronicler.manuscript import Manuscript
from chronicle_tui.history.chronicler.pen import Line, Pen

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
    manuscript = Manuscript(annal, pen)
    if annal.ending.number == 1:
        shape = "scene first"
    else:
        shapes = ["scene first", "win first", "land last"]
        shape = pen.choose([*shapes, "news first"] if land.has_news(annal) else shapes)
    if shape == "news first":
        land.hook(manuscript)
    throne.struggle(manuscript, with_scene=shape in ("scene first", "land last"))
    if shape == "land last":
        _people(manuscript)
        throne.vow(manuscript)
        if len(manuscript.paragraphs[-1]) == 1:
            manuscript.run_on()
        manuscript.new_paragraph()
        land.realm(manuscript)
        land.horizon(manuscript)
    else:
        _people(manuscript, run_on=shape == "win first")
        if len(manuscript.paragraphs) == 1:
            manuscript.new_paragraph()
        land.realm(manuscript)
        if len(manuscript.paragraphs[-1]) > 1:
            manuscript.new_paragraph()
        land.horizon(manuscript)
        throne.vow(manuscript)
    lineages.epilogue(manuscript)
    paragraphs = tuple(tuple(lines) for lines in manuscript.paragraphs if lines)
    return Draft(annal.ending.number, manuscript.title(), paragraphs)


def _people(manuscript: Manuscript, run_on: bool = False) -> None:
    if not run_on or len(manuscript.lines) > SHORT_PARAGRAPH:
        manuscript.new_paragraph()
    throne.court(manuscript)
    lineages.legacies(manuscript)
