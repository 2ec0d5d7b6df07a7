"""Pages for the box: the recap, the setup sheet, and the world as it stands."""

from collections.abc import Iterator, Sequence

from chronicle_tui.core.engine.scene import Scene, scene_of
from chronicle_tui.core.pieces import setup
from chronicle_tui.core.pieces.cards import known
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
    plural,
    site_contents,
    site_name,
    slot_name,
    slots,
    winner_name,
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


def setup_sheet(game: Game) -> list[str]:
    return list(_setup(game.world, winner_name(game.previous)))


def _setup(world: World, last_winner: str) -> Iterator[str]:
    yield "Deal the stack into slots 1 to 8, each site on the side it is on."
    for slot, name, favor, secrets in setup.starting_tokens(world):
        tokens = [f"{favor} favor"] * bool(favor) + [plural(secrets, "secret")] * bool(secrets)
        yield f"Put {listed(tokens)} on {slot_name(slot, name)}."
    if unnamed := [n for n, site in world.sites() if site.faceup and not known(site.name)]:
        yield f"Put any favor and secrets printed on the site on {slots(unnamed)}."
    suggestion = f" The last winner is recommended: {last_winner}." if last_winner else ""
    yield f"Pick who plays the Chancellor.{suggestion}"
    if world.mapped:
        sides = f"Citizens: {listed(world.citizens)}." if world.citizens else "All are Exiles."
    else:
        yield "Put any favor and secrets printed on faceup sites on them."
        sides = ""
    yield f"The others take any board, on its saved side. {sides}".strip()
    yield f"The Chancellor takes {listed(setup.chancellors_things(world.oath))}."
    if world.mapped and (warbands := setup.purple_warbands(world)):
        places = (
            f"{n} on {slot_name(slot, world.site(slot).name)}" for slot, n in warbands.items()
        )
        yield f"Purple warbands: {listed(places)}."
    else:
        yield (
            "Purple warbands: 2 on the first faceup Cradle site, and 1 on every other site with a "
            "denizen or an intact edifice."
        )
    yield "Put 3 favor in each bank, or 4 with five or six players."
    yield "Without shuffling, deal the top 4 relics to the Reliquary."
    yield "From the bottom of the world deck, deal 1 to each discard pile, then 3 to each player."


def table_lines(scene: Scene) -> Iterator[str]:
    counts = scene.counts
    yield f"Oath of {scene.oath}. Citizens: {listed(scene.citizens)}."
    for region, region_slots in REGIONS.items():
        yield from ("", region)
        for slot in region_slots:
            site = scene.map[slot - 1]
            name = site_name(site) if scene.mapped or site.faceup else "not recorded"
            contents = ", ".join(site_contents(site))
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
