"""A world as text, and as the output of `show --json`."""

from collections.abc import Iterator
from typing import Any

from chronicle_tui.core.english import listed, number, plural
from chronicle_tui.core.oath.cards import Card, known
from chronicle_tui.core.oath.terms import Suit
from chronicle_tui.rulesets.foundations.cards import CATALOGUE, KIND, SUIT
from chronicle_tui.rulesets.foundations.words.labels import altered_label, era_end_label, goal_label
from chronicle_tui.rulesets.foundations.world import Lineage, Scene, Site, World, totals
from chronicle_tui.words.labels import card_name, oath_name, site_contents


def scene_lines(scene: Scene, when: str = "now") -> Iterator[str]:
    box = scene.box
    throne = scene.chancellor or ("none" if scene.mapped else "not recorded")
    yield (
        f"{oath_name(scene.oath)}. Chancellor {when}: {throne}. Citizens: {listed(scene.citizens)}."
    )
    yield from ("", "Sites" if scene.players else "Kept sites")
    sites = [(slot, site) for slot, site in enumerate(scene.map, 1) if site.faceup]
    yield from (f"  {slot}  {_site_line(site)}" for slot, site in sites)
    if not sites:
        yield "  none" if scene.mapped else "  not recorded"
    yield from ("", "Lineages")
    points = {each.board: each.points for each in scene.points}
    for each in box.lineages:
        held = ", ".join((plural(points.get(each.board, 0), "point"), *_held(each, scene)))
        yield f"  {each.board:<7}{scene.role(each.board):<11}{held}"
    yield ""
    yield f"Altered foundations: {altered_label(box.altered)}"
    yield f"The era ends {era_end_label(box.era_end).lower()}."
    yield f"World deck, without its Visions: {number(scene.deck)}"
    suits = (f"{n} {suit}" for suit, n in zip(Suit, box.stacks or (), strict=False))
    yield f"Suit stacks: {number(box.stacked)} ({', '.join(suits) or 'not known by suit'})"
    yield f"Dispossessed: {number(box.dispossessed)}"
    yield f"Reliquary: {number(box.reliquary)}"
    yield f"Sites in the Atlas: {scene.atlas}"


def _site_line(site: Site) -> str:
    doubt = "as last recorded" if site.cards else "cards not recorded"
    contents = ", ".join((*site_contents(site), *([] if site.sure else [doubt])))
    return f"{card_name(site.name)}{f': {contents}' if contents else ''}"


def _held(lineage: Lineage, scene: Scene) -> Iterator[str]:
    for card in lineage.active:
        yield f"{card} ({goal_label(scene.box.reading(card))})" if known(card) else card_name(card)
    if lineage.dormant:
        yield f"{lineage.dormant} dormant"
    if lineage.advisers:
        yield plural(lineage.advisers, "starting adviser")
    if lineage.relics:
        yield plural(lineage.relics, "kept relic")


def hidden_piles(world: World) -> list[tuple[str, str]]:
    sites = (_site_line(s) if known(s.name) or s.cards else "?" for s in world.atlas)
    return [("The Atlas, from the Recent end", "; ".join(sites))]


def world_json(world: World, spoilers: bool) -> dict[str, Any]:
    """Scripts rely on these keys. Whatever is hidden or unknown is null."""
    box, points = world.box, {each.board: each.points for each in totals(world.pad)}
    return {
        "game": world.game,
        "dealer": world.dealer,
        "packs": world.packs,
        "oath": world.oath,
        "spoilers": spoilers,
        "sites": [{"slot": slot, **_site(site)} for slot, site in enumerate(world.kept, 1)],
        "atlas": [_site(site if spoilers else Site()) for site in world.atlas],
        "lineages": {
            each.board: {
                "role": world.role(each.board) if world.mapped or world.chancellor else None,
                "points": points.get(each.board, 0),
                "active": [_name(card) for card in each.active],
                "dormant": each.dormant,
                "advisers": each.advisers,
                "relics": each.relics,
            }
            for each in box.lineages
        },
        "altered": box.altered,
        "world_deck": {"count": world.deck},
        "dispossessed": {"count": box.dispossessed},
        "reliquary": {"count": box.reliquary},
        "suit_stacks": {
            "count": box.stacked,
            "suits": box.stacks and dict(zip(Suit, box.stacks, strict=True)),
        },
        "era_end": {"by": box.era_end.by, "at": box.era_end.at or None},
        "eras": [
            {
                "last_game": era.last_game,
                "winners": era.winners,
                "points": {each.board: each.points for each in era.points},
            }
            for era in world.eras
        ],
    }


def _site(site: Site) -> dict[str, Any]:
    cards = [_card(card) for card in site.cards] if site.cards or site.sure else None
    return {"name": _name(site.name), "cards": cards, "sure": site.sure}


def _name(card: Card) -> Card | None:
    return card if known(card) else None


def _card(card: Card) -> dict[str, Any]:
    kind = "ruin" if card in CATALOGUE.intact_of else KIND[card]
    return {"name": _name(card), "kind": kind, "suit": SUIT.get(card)}
