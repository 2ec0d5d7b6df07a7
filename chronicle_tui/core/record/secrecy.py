"""Removing secrets. A hidden card becomes an unknown one, so whatever shows it can't leak it.

Whatever can hold a secret is built anew, field by field, so a new field or a new kind of event
stays hidden until it is named here. Only `core.view` uses this.
"""

from collections.abc import Container
from typing import assert_never

from attrs import evolve

from chronicle_tui.core.engine.events import (
    ArchiveHealed,
    BoardsFlipped,
    CardsAdded,
    CardsRemoved,
    DeckRebuilt,
    EdificeBuilt,
    Event,
    Fate,
    MapCleaned,
    OathVowed,
    RelicsCleaned,
    RelicsDue,
    Remark,
    RuinRepaired,
    WorldPacked,
)
from chronicle_tui.core.engine.scene import Page, Scene
from chronicle_tui.core.pieces.cards import SITES, SOME_SITE, VISIONS, Cards, suit_only
from chronicle_tui.core.pieces.piles import blanked
from chronicle_tui.core.pieces.world import Map, Site, World
from chronicle_tui.core.record.game import Chronicle, Corrections, Game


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
    return World(
        game=world.game,
        dealer=world.dealer,
        oath=world.oath,
        citizens=world.citizens,
        map=hide_map(world.map),
        deck=tuple(sorted(blanked(world.deck), key=lambda card: (card in VISIONS, card))),
        # Names in the Archive are hidden too: two games' lists would give away the six added.
        archive=_suits(world.archive),
        dispossessed=blanked(world.dispossessed),
        relic_deck=blanked(world.relic_deck),
        tracked=world.tracked,
        mapped=world.mapped,
        counted=world.counted,
        tallied=world.tallied,
    )


def hide_scene(scene: Scene) -> Scene:
    sites = hide_map(scene.map)
    return Scene(
        scene.oath, scene.citizens, sites, scene.mapped, scene.rulers, scene.counts, scene.tallied
    )


def hide_plan(plan: MapCleaned, seen: Container[str] = SITES) -> MapCleaned:
    fates = tuple(Fate(f.slot, hide_site(f.site, seen), f.reason, f.to) for f in plan.fates)
    return MapCleaned(fates, hide_map(plan.map, seen), plan.flipped)


def hide_event(event: Event) -> Event:
    match event:
        case MapCleaned():
            return hide_plan(event)
        case CardsAdded(suit, cards):
            return CardsAdded(suit, _suits(cards))
        case ArchiveHealed(wanted, suit, cards):
            return ArchiveHealed(wanted, suit, _suits(cards))
        case CardsRemoved(cards, pool):
            return CardsRemoved(blanked(cards), pool)
        case RelicsCleaned(sites, on_top):
            due = tuple(RelicsDue(s.slot, s.site, s.count, blanked(s.added)) for s in sites)
            return RelicsCleaned(due, blanked(on_top))
        case WorldPacked(sites, oath, citizens):
            return WorldPacked(hide_map(sites), oath, citizens)
        case OathVowed() | BoardsFlipped() | EdificeBuilt() | RuinRepaired() | DeckRebuilt():
            return event  # done in plain sight
        case Remark():
            return event
        case _:
            assert_never(event)


def hide_page(page: Page) -> Page:
    return Page(hide_scene(page.scene), tuple(map(hide_event, page.events)))


def hide_game(game: Game) -> Game:
    world, done, past = hide_world(game.world), game.chronicle, game.corrections
    return Game(
        world=world,
        previous=game.previous,
        chronicle=done and Chronicle(tuple(map(hide_page, done.pages)), (), done.notes),
        corrections=past
        and Corrections(world, tuple(evolve(each, answer=None) for each in past.decisions)),
        usual_players=game.usual_players,
    )
