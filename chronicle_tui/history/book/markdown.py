"""A campaign as Markdown, for a forum: the book's chapters, with its maps as rows."""

import re
from collections.abc import Iterable, Iterator, Sequence

from chronicle_tui.core.english import capital
from chronicle_tui.core.oath.terms import REGION_OF, SLOTS
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.history.book.contents import Book, BookMap, Leaf, book
from chronicle_tui.history.book.maps import caveat, is_blank, ruler_name, site_title
from chronicle_tui.history.timeline import Entry
from chronicle_tui.history.wording import person_rows, reign_heading
from chronicle_tui.words.labels import oath_name, site_contents, winner_in_sentence


def markdown(name: str, entries: Sequence[Entry], spoilers: bool) -> str:
    return "\n\n".join(filter(None, _blocks(book(name, entries, spoilers))))


def markdown_chapter(name: str, entries: Sequence[Entry], spoilers: bool, number: int) -> str:
    """One game's. It is drafted with the whole history in mind, as in the book."""
    parts = book(name, entries, spoilers).parts
    leaf = next((leaf for part in parts for leaf in part.leaves if leaf.number == number), None)
    if leaf is None:
        raise Refusal(f"This campaign has no game {number}.")
    blocks = (*_chapter(leaf), "**With spoilers.**" if spoilers else "")
    return "\n\n".join(filter(None, blocks))


def _blocks(whole: Book) -> Iterator[str]:
    yield f"# {_escaped(whole.name)}"
    yield f"A chronicle of *Oath*, {whole.extent}."
    if whole.spoilers:
        yield "**With spoilers.**"
    if len(whole.parts) > 1 or len(whole.parts[0].leaves) > 1:
        yield f"[The world today, as game {whole.today.number} begins](#{_anchor(whole.today)})"
    for part in whole.parts:
        for leaf in part.leaves:
            if leaf.gap:
                yield f"*Nothing is written down of {leaf.gap}.*"
            if leaf is part.leaves[0]:
                yield f"## {_escaped(part.heading)}"
            yield from _chapter(leaf)
    if whole.people:
        yield "## The people"
    for person in whole.people:
        yield from (f"### {_escaped(person.name)}", _rows(person_rows(person)))
    if whole.line:
        yield "## The line of Chancellors"
    for reign, rows in whole.line:
        yield from (f"### {_escaped(reign_heading(reign))}", _rows(rows))
    if whole.eras:
        yield "## The eras"
    for era in whole.eras:
        points = "\n".join(f"- {_escaped(name)}: {n}" for _, name, n in era.rows)
        yield from (f"### {era.title}", _escaped(era.result), points)
    if whole.sky:
        yield "## The night sky"
        yield _rows((f"Game {game}", name or "nameless") for game, name in whole.sky)
    if whole.edifices:
        yield "## The lives of the edifices"
    for life in whole.edifices:
        yield f"### {life.catalogue.piece(life.card)}"
        yield _rows((f"Game {game}", f"{text}.") for game, text in life.moments)
    if whole.sites:
        yield "## The lives of the sites"
        yield _rows((life.card, life.summary) for life in whole.sites)
    if amended := whole.amendments:
        yield "## Changes to the record"
        yield _rows((f"Game {number}", " ".join(notes)) for number, notes in amended)


def _anchor(leaf: Leaf) -> str:
    """As GitHub and most others name a heading."""
    return "-".join(re.findall(r"\w+", f"game {leaf.number} {leaf.chapter.title}".lower()))


def _chapter(leaf: Leaf) -> Iterator[str]:
    yield f"### Game {leaf.number}: {_escaped(leaf.chapter.title)}"
    byline = [oath_name(leaf.oath)] if leaf.oath else []
    if leaf.outcome and leaf.outcome.winner:
        byline += [f"won by {winner_in_sentence(leaf.outcome)}", leaf.how]
    if text := " · ".join(filter(None, (*byline, leaf.date))):
        yield f"*{_escaped(capital(text))}*"
    for paragraph in leaf.paragraphs:
        # Two spaces keep a line break.
        yield "  \n".join(map(_escaped, paragraph.splitlines()))
    if plans := [plan for plan in leaf.maps if not is_blank(plan)]:
        yield _rows_of_sites(plans)
    for plan in leaf.maps:
        if note := "Not recorded." if is_blank(plan) else caveat(plan):
            yield f"*{plan.caption}: {note[0].lower()}{note[1:]}*"
    yield _rows((*leaf.facts, *leaf.secrets))


def _rows_of_sites(plans: Sequence[BookMap]) -> str:
    rows = [["Slot", *(plan.caption for plan in plans)], ["---"] * (1 + len(plans))]
    rows += ([f"{n}, {REGION_OF[n]}", *(_site(plan, n) for plan in plans)] for n in SLOTS)
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _site(plan: BookMap, slot: int) -> str:
    site, ruler = plan.scene.map[slot - 1], ruler_name(plan, slot)
    title = site_title(plan, slot)
    text = f"**{title}**" if site.faceup else title
    if ruler:
        text += f", ruled by {_escaped(ruler)}"
    return ": ".join(filter(None, (text, ", ".join(site_contents(site)))))


def _rows(rows: Iterable[tuple[str, str]]) -> str:
    return "\n".join(f"- **{heading}:** {_escaped(text)}" for heading, text in rows)


def _escaped(line: str) -> str:
    """Users' text stays text: it can't mark anything up, or start a block of its own."""
    line = " ".join(line.split()).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    line = re.sub(r"[\\`*_\[\]|~#$]|^[-+=:]", r"\\\g<0>", line)
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", line)
