"""Pages for the box: the recap, the setup sheet, and the world as it stands."""

from collections.abc import Iterator, Sequence

from chronicle_tui.core.engine.scene import Scene, scene_of
from chronicle_tui.core.pieces.terms import REGIONS, Oath
from chronicle_tui.core.pieces.world import World
from chronicle_tui.core.record.game import Game
from chronicle_tui.core.record.history import Entry
from chronicle_tui.words import story
from chronicle_tui.words.labels import (
    archive_label,
    last_winner,
    listed,
    number,
    pile_label,
    site_contents,
    site_name,
)

GOALS = {
    Oath.SUPREMACY: ("rules the most sites", "has the most relics and banners in the Empire"),
    Oath.PEOPLE: ("holds the People's Favor", "holds the Darkest Secret"),
    Oath.PROTECTION: ("holds the most relics and banners", "holds the People's Favor"),
    Oath.DEVOTION: ("holds the Darkest Secret", "holds the Grand Scepter"),
}


def goals(oath: Oath) -> list[str]:
    keeper, successor = GOALS[oath]
    return [f"The Oathkeeper {keeper}.", f"A Successor {successor}."]


def numbered(lines: Sequence[str]) -> list[str]:
    return [f"{n}. {line}" for n, line in enumerate(lines, 1)]


def recap(game: Game, last: Entry | None) -> list[str]:
    lines = [last_winner(game)]
    if last and last.changes:
        lines += (f"{heading}: {text}" for heading, text in story.change_lines(last.changes))
    return [*lines, *game.previous.story.note.splitlines()]


def table_lines(scene: Scene) -> Iterator[str]:
    counts = scene.counts
    yield f"Oath of {scene.oath}. Citizens: {listed(scene.citizens)}."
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
    yield f"Relic deck: {'about ' * counts.mid_game}{number(counts.relic_deck)}"


def world_lines(world: World, spoilers: bool) -> Iterator[str]:
    yield from table_lines(scene_of(world))
    if spoilers:
        yield from ("", *(f"{heading}: {text}" for heading, text in hidden_piles(world)))


def hidden_piles(world: World) -> list[tuple[str, str]]:
    def deck(name: str, cards: tuple[str, ...]) -> tuple[str, str]:
        if world.table_deals:
            return f"{name}, in no order", pile_label(sorted(cards))
        return f"{name}, from the top", pile_label(cards)

    dispossessed = ("The Dispossessed", pile_label(sorted(world.dispossessed)))
    return [deck("World deck", world.deck), dispossessed, deck("Relic deck", world.relic_deck)]
