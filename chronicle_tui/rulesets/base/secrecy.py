"""Removing secrets. A hidden card becomes an unknown one, so whatever shows it can't leak it.

Whatever can hold a secret is built anew, field by field, so a new field or a new kind of event
stays hidden until it is named here. Only `core.view` uses this.
"""

import re
from collections.abc import Container
from typing import assert_never

from attrs import evolve

from chronicle_tui.core.game import Corrections, FinishedChronicle, Game
from chronicle_tui.core.oath.cards import SOME_SITE, Cards
from chronicle_tui.rulesets.base.cards import SITES, blanked, suit_only
from chronicle_tui.rulesets.base.events import (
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
from chronicle_tui.rulesets.base.scene import Page, Scene
from chronicle_tui.rulesets.base.world import Map, Site, World

# A warning is saved as its sentence, so a name in it is found by the words around it. Each of
# these has what stands in for the name. Saves hold them for good, so none may be taken out.
Wordings = tuple[tuple[str, str], ...]
MAY_NAME_A_SECRET: Wordings = (
    (r"The record had (.+) elsewhere", "one of the cards named"),
    (r"The record didn't have (.+) in slot \d", "the site named"),
    (r"(Oracle|Cracked Horn) can disturb", "Oracle or the Cracked Horn"),
    (r"(.+) can trade cards with the Dispossessed", "Pilgrimage or a Spire"),
)
# True of the table when they were said, though a correction may since have hidden that card.
IN_SIGHT: Wordings = (
    (r"(.+) is in slot \d, though the record had it", "A card"),
    (r"(.+) is in slot \d, though the record didn't", "A site"),
    (r"(.+) in slot \d is over capacity", "The site"),
)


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
        deck=tuple(sorted(blanked(world.deck))),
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
            return _hide_names(event, MAY_NAME_A_SECRET)
        case _:
            assert_never(event)


def _hide_names(remark: Remark, wordings: Wordings, seen: Container[str] = ()) -> Remark:
    for wording, stand_in in wordings:
        match = re.match(wording, remark.text)
        if match and match[1] not in seen:
            return Remark(remark.tone, remark.text.replace(match[1], stand_in, 1))
    return remark


def hide_page(page: Page) -> Page:
    """A warning keeps a name only if the step left that card faceup, or cleared it from the map."""
    fates = (fate for each in page.events if isinstance(each, MapCleaned) for fate in each.fates)
    sites = (*page.scene.map, *(fate.site for fate in fates))
    seen = {name for site in sites if site.faceup for name in (site.name, *site.cards)}
    events: list[Event] = []
    for event in page.events:
        if not isinstance(event, Remark):
            events.append(hide_event(event))
        elif (remark := _hide_names(event, MAY_NAME_A_SECRET + IN_SIGHT, seen)) not in events:
            events.append(remark)
    return Page(hide_scene(page.scene), tuple(events))


def hide_game(game: Game) -> Game:
    world, done, past = hide_world(game.world), game.chronicle, game.corrections
    return Game(
        world=world,
        previous=game.previous,
        chronicle=done and FinishedChronicle(tuple(map(hide_page, done.pages)), (), done.notes),
        corrections=past
        and Corrections(world, tuple(evolve(each, answer=None) for each in past.decisions)),
        usual_players=game.usual_players,
    )
