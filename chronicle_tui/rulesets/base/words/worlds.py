"""Pages for the box: what went before, the setup sheet, and the world as it stands."""

import re
from collections.abc import Iterator, Sequence

from chronicle_tui.core.english import listed, number, ordinal
from chronicle_tui.core.game import Outcome
from chronicle_tui.core.oath.terms import REGIONS, Board
from chronicle_tui.history.chronicler import chapter
from chronicle_tui.history.people import Began, Reign, reigns
from chronicle_tui.history.timeline import Entry, endings
from chronicle_tui.rulesets.base.scene import Scene, scene_of
from chronicle_tui.rulesets.base.world import World
from chronicle_tui.words.labels import (
    archive_label,
    in_sentence,
    oath_name,
    pile_label,
    site_contents,
    site_name,
)


def numbered(lines: Sequence[str]) -> list[str]:
    return [f"{n}. {line}" for n, line in enumerate(lines, 1)]


def previously(entries: Sequence[Entry], chancellor: str = "") -> list[str]:
    """To read aloud before the last of these games. `chancellor` is whoever is seated for it."""
    game = entries[-1].game
    throne = _throne(reigns(entries)[-1], game.previous, chancellor)
    now = f"Now, as game {game.number} begins, {throne}, under the {oath_name(game.world.oath)}."
    if game.number == 1:
        return ["Nothing has happened yet: this is the first game of the campaign.", now]
    if all(ending.number != game.number - 1 for ending in endings(entries)):
        return [f"The record is silent on game {game.number - 1}.", now]
    told = chapter(entries, game.number - 1)
    return [f"Game {game.number - 1}: {told.title}", *paragraphs(told.text), now]


def _throne(reign: Reign, last: Outcome, chancellor: str) -> str:
    winner = last.story.name(last.winner)
    if last.winner is Board.CHANCELLOR and chancellor in ("", reign.name):
        whose = f"the reign of {in_sentence(reign.name) or 'the Chancellor'}"
        if reign.began in (Began.UNKNOWN, Began.EARLIER):
            return f"{whose} goes on"
        return f"{whose} enters its {ordinal(len(reign.entries))} game"
    if chancellor or last.winner is None:
        return f"the throne belongs to {in_sentence(chancellor) or 'the Chancellor'}"
    return f"the throne belongs to {winner or f'whoever played {last.winner}'}"


def paragraphs(text: str) -> list[str]:
    """A blank line parts them. A single line break stays inside its paragraph."""
    return [part.strip("\n") for part in re.split(r"\n\s*\n", text) if part.strip()]


def scene_lines(scene: Scene, when: str = "now") -> Iterator[str]:
    counts = scene.counts
    citizens = listed(scene.citizens, "none" if scene.mapped else "none recorded")
    yield f"Oath of {scene.oath}. Citizens {when}: {citizens}."
    for region, region_slots in REGIONS.items():
        yield from ("", region)
        for slot in region_slots:
            site = scene.map[slot - 1]
            name = site_name(site) if scene.mapped or site.faceup else "not recorded"
            contents = ", ".join(site_contents(site))
            if site.faceup and not scene.tallied:
                contents = ", ".join(filter(None, (contents, "denizens not recorded")))
            yield f"  {slot}  {name}{f': {contents}' if contents else ''}"
    yield ""
    yield f"Denizens in play: {counts.world}"
    yield f"World deck, with its Visions: {number(counts.deck)}"
    yield f"Archive: {number(counts.archive)} ({archive_label(counts)})"
    yield f"Dispossessed: {number(counts.dispossessed)}"
    yield f"Relic deck: {'about ' if counts.mid_game else ''}{number(counts.relic_deck)}"


def world_lines(world: World, spoilers: bool) -> Iterator[str]:
    yield from scene_lines(scene_of(world), "as the game begins")
    if spoilers:
        yield from ("", *(f"{heading}: {text}" for heading, text in hidden_piles(world)))


def hidden_piles(world: World) -> list[tuple[str, str]]:
    def deck(name: str, cards: tuple[str, ...]) -> tuple[str, str]:
        if world.table_deals:
            return f"{name}, in no order", pile_label(sorted(cards))
        return f"{name}, from the top", pile_label(cards)

    dispossessed = ("The Dispossessed", pile_label(sorted(world.dispossessed)))
    return [deck("World deck", world.deck), dispossessed, deck("Relic deck", world.relic_deck)]
