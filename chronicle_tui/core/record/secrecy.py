"""Removing secrets. A hidden card becomes an unknown one, so whatever shows it can't leak it."""

from collections.abc import Container

from attrs import evolve

from chronicle_tui.core.engine.events import (
    ArchiveHealed,
    CardsAdded,
    CardsRemoved,
    Event,
    MapCleaned,
    RelicsCleaned,
    WorldPacked,
)
from chronicle_tui.core.engine.scene import Page, Scene
from chronicle_tui.core.pieces.cards import SITES, SOME_SITE, VISIONS, Cards, suit_only
from chronicle_tui.core.pieces.piles import blanked
from chronicle_tui.core.pieces.world import Map, Site, World
from chronicle_tui.core.record.game import Game


def hide_site(site: Site, seen: Container[str] = SITES) -> Site:
    """`seen` narrows what is public, for a preview of sites that are not faceup yet."""
    name = site.name if site.faceup and site.name in seen else SOME_SITE
    cards = site.cards if site.faceup else blanked(site.cards)
    return Site(name, site.faceup, cards, blanked(site.relics))


def hide_map(sites: Map, seen: Container[str] = SITES) -> Map:
    return tuple(hide_site(site, seen) for site in sites)


def _suits(cards: Cards) -> Cards:
    return tuple(sorted(map(suit_only, cards)))


def hide_world(world: World) -> World:
    # Names in the Archive are hidden too: two games' lists would give away the six added.
    return evolve(
        world,
        map=hide_map(world.map),
        deck=tuple(sorted(blanked(world.deck), key=lambda card: (card in VISIONS, card))),
        archive=_suits(world.archive),
        dispossessed=blanked(world.dispossessed),
        relic_deck=blanked(world.relic_deck),
    )


def hide_scene(scene: Scene) -> Scene:
    return evolve(scene, map=hide_map(scene.map))


def hide_plan(plan: MapCleaned, seen: Container[str] = SITES) -> MapCleaned:
    fates = tuple(evolve(fate, site=hide_site(fate.site, seen)) for fate in plan.fates)
    return evolve(plan, fates=fates, map=hide_map(plan.map, seen))


def hide_event(event: Event) -> Event:
    match event:
        case MapCleaned():
            return hide_plan(event)
        case CardsAdded() | ArchiveHealed():
            return evolve(event, cards=_suits(event.cards))
        case CardsRemoved():
            return evolve(event, cards=blanked(event.cards))
        case RelicsCleaned():
            sites = tuple(evolve(due, added=blanked(due.added)) for due in event.sites)
            return RelicsCleaned(sites, blanked(event.on_top))
        case WorldPacked():
            return evolve(event, map=hide_map(event.map))
    return event


def hide_game(game: Game) -> Game:
    chronicle = game.chronicle
    if chronicle:
        pages = (
            Page(hide_scene(p.scene), tuple(map(hide_event, p.events))) for p in chronicle.pages
        )
        chronicle = evolve(chronicle, pages=tuple(pages), decisions=())
    corrections = game.corrections
    if corrections:
        decisions = tuple(evolve(decision, answer=None) for decision in corrections.decisions)
        corrections = evolve(corrections, original=hide_world(game.world), decisions=decisions)
    return evolve(
        game, world=hide_world(game.world), chronicle=chronicle, seed=None, corrections=corrections
    )
