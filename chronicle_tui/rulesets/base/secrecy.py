"""The base game's secrets. Each value is built anew, so what isn't named here stays hidden."""

from collections.abc import Container

from attrs import evolve

from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.events import Event, Page, one
from chronicle_tui.core.oath import sites
from chronicle_tui.core.oath.cards import Cards
from chronicle_tui.core.secrecy import hide_map, hide_site
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import MapTold
from chronicle_tui.rulesets.base.cards import KIND, blank, blanked, suit_only
from chronicle_tui.rulesets.base.events import (
    ArchiveHealed,
    BoardsFlipped,
    CardsAdded,
    CardsRemoved,
    DeckRebuilt,
    EdificeBuilt,
    Fate,
    MapCleaned,
    RelicsCleaned,
    RelicsDue,
    RuinRepaired,
    WorldPacked,
)
from chronicle_tui.rulesets.base.state import State
from chronicle_tui.rulesets.base.world import Scene, World

# No answer to these can name a hidden card.
PUBLIC = (
    *(topics.WINNER, topics.WAYS, topics.VISION, topics.PLAYERS, topics.CITIZENS, topics.OATH),
    *(topics.OFFER, topics.BOARDS, topics.RULERS, topics.CROWN, topics.SUIT, topics.DECK_LEFT),
    *(topics.OATH_AT_END, topics.PACK_ADDED, topics.CURRENT_OATH, topics.DEALER, topics.TRACKING),
)
TYPED_IN_SIGHT = (topics.SITE, topics.MAP)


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
        packs=world.packs,
    )


def hide_scene(scene: Scene) -> Scene:
    return Scene(
        scene.oath,
        scene.citizens,
        hide_map(scene.map),
        scene.counts,
        mapped=scene.mapped,
        rulers=scene.rulers,
        tallied=scene.tallied,
    )


def hide_plan(plan: MapCleaned, seen: Container[str] | None = None) -> MapCleaned:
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
        case RelicsCleaned(served, on_top):
            due = tuple(RelicsDue(s.slot, s.site, s.count, blanked(s.added)) for s in served)
            return RelicsCleaned(due, blanked(on_top))
        case WorldPacked(packed, oath, citizens):
            return WorldPacked(hide_map(packed), oath, citizens)
        case BoardsFlipped() | EdificeBuilt() | RuinRepaired() | DeckRebuilt():
            return event  # done in plain sight
    raise TypeError(f"Nobody has said what is secret in a {type(event).__name__}.")


def in_sight(page: Page) -> sites.Map:
    """The sites that a step left on the map, or cleared from it."""
    plan = one(page.events, MapCleaned)
    return (*page.scene.map, *(fate.site for fate in plan.fates)) if plan else page.scene.map


def hide_answer(made: Decision, state: State | None) -> Decision:
    """Card names stay only where they were in plain sight. `state` shows whether a site is."""
    faceup = state is not None and made.slot and state.world.site(made.slot).faceup
    seen = made.topic in TYPED_IN_SIGHT or (made.topic is topics.SITE_NAME and faceup)
    if seen or not isinstance(made.answer, tuple):
        return made
    hidden = (blank(each) if type(each) is str and each in KIND else each for each in made.answer)
    return evolve(made, answer=tuple(hidden))


def public_part(made: Decision) -> Decision | None:
    """Of an answer that is no longer in the record, which can't say what was in sight."""
    if isinstance(made.answer, MapTold):
        return evolve(made, answer=evolve(made.answer, sites=()))
    return made if made.topic in PUBLIC else None
