"""Removing secrets. A hidden card becomes an unknown one, so whatever shows it can't leak it.

Whatever can hold a secret is built anew, field by field, so a new field or a new kind of event
stays hidden until it is named, here or in its ruleset's `secrecy`. Only the gate uses these.
"""

from collections.abc import Container, Iterable
from typing import TypeVar

from attrs import evolve

from chronicle_tui.core.events import Event, OathVowed, Page, Remark, RuleBent, Sight, Warned
from chronicle_tui.core.game import Corrections, FinishedChronicle, Game, Retired
from chronicle_tui.core.oath.cards import SOME_SITE
from chronicle_tui.core.oath.sites import Site
from chronicle_tui.core.ruleset import Ruleset

AnySite = TypeVar("AnySite", bound=Site)


def hide_site(site: AnySite, seen: Container[str] | None = None) -> AnySite:
    """`seen` narrows what is public, for a preview of sites that are not faceup yet."""
    public, blanked = site.catalogue.sites if seen is None else seen, site.catalogue.blanked
    name = site.name if (site.faceup and site.name in public) or site.is_absent else SOME_SITE
    cards = site.cards if site.faceup else blanked(site.cards)
    return type(site)(name, site.faceup, cards, blanked(site.relics))


def hide_map(sites: Iterable[AnySite], seen: Container[str] | None = None) -> tuple[AnySite, ...]:
    return tuple(hide_site(site, seen) for site in sites)


def hide_event(ruleset: Ruleset, event: Event, seen: Container[str] | None = None) -> Event:
    """`seen` is what its step left in sight, once that step is done."""
    match event:
        case OathVowed() | RuleBent():
            return event
        case Warned(oddity, card, facts):
            as_said = oddity.sight is Sight.AS_SAID and seen is None
            named = as_said or oddity.sight is Sight.ALWAYS or card in (seen or ())
            return Warned(oddity, card if named else None, facts)
    return ruleset.secrecy.hide_event(event)


def hide_page(page: Page) -> Page:
    ruleset = page.scene.ruleset
    sites = (site for site in ruleset.secrecy.in_sight(page) if site.faceup)
    seen = {name for site in sites for name in (site.name, *site.cards)}
    events: list[Event] = []
    for event in page.events:
        shown = hide_event(ruleset, event, seen)
        if not (isinstance(shown, Remark) and shown in events):
            events.append(shown)
    return Page(ruleset.secrecy.hide_scene(page.scene), tuple(events))


def hide_game(game: Game) -> Game:
    world, done, past = (
        game.ruleset.secrecy.hide_world(game.world),
        game.chronicle,
        game.corrections,
    )
    return Game(
        world=world,
        previous=game.previous,
        chronicle=done and FinishedChronicle(tuple(map(hide_page, done.pages)), (), done.notes),
        corrections=past
        and Corrections(world, tuple(evolve(each, answer=None) for each in past.decisions)),
        usual_players=game.usual_players,
        retired=game.retired and Retired(hide_game(game.retired.game)),
    )
