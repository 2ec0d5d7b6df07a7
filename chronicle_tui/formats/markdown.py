"""A campaign as Markdown, for a forum."""

import re
from collections.abc import Iterator, Sequence

from chronicle_tui.core.pieces.terms import REGIONS
from chronicle_tui.core.record.history import Entry
from chronicle_tui.words import sheets, story
from chronicle_tui.words.labels import listed, outcome_line, site_contents, site_name


def markdown(name: str, entries: Sequence[Entry], spoilers: bool) -> str:
    head = [f"# {_escaped(name)}", "", "A chronicle of *Oath*." + " **With spoilers.**" * spoilers]
    return "\n".join((*head, *(line for entry in entries for line in _game(entry, spoilers))))


def _game(entry: Entry, spoilers: bool) -> Iterator[str]:
    world = entry.game.world
    yield from ("", f"## Game {world.game}: the Oath of {world.oath}", "")
    yield f"Citizens as it began: {listed(world.citizens)}."
    yield from ("", "| Slot | Region | Site | Cards |", "|---|---|---|---|")
    for region, slots in REGIONS.items():
        for slot in slots:
            site = world.site(slot)
            yield f"| {slot} | {region} | {site_name(site)} | {', '.join(site_contents(site))} |"
    if entry.after:
        yield from ("", _escaped(outcome_line(world.game, entry.after.previous)))
    lines = story.entry_lines(entry) + (sheets.hidden_piles(world) if spoilers else [])
    if lines:
        yield ""
    for heading, text in lines:
        yield f"- **{heading}:** {_escaped(text)}"


def _escaped(text: str) -> str:
    """Users' text stays text, on one line so that it can't start a block of its own."""
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    text = re.sub(r"[\\`*_\[\]|~#$]|^[-+]", r"\\\g<0>", " / ".join(text.splitlines()))
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", text)
