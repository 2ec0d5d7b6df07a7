"""Only the moves from the table as it stands to the right one."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from chronicle_tui.core.engine.events import DeckRebuilt, Event, WorldPacked
from chronicle_tui.core.engine.scene import Scene
from chronicle_tui.core.mending.difference import Difference, SiteChange
from chronicle_tui.core.pieces.cards import SUIT, Card, known
from chronicle_tui.core.pieces.places import place_name, site_phrase
from chronicle_tui.core.pieces.terms import SLOTS, boards
from chronicle_tui.core.pieces.world import NO_SITE, Site
from chronicle_tui.words.hands import cards, sites
from chronicle_tui.words.hands.action import Action, Change, Spot, at_slot, lay
from chronicle_tui.words.labels import listed, oath_name, plural

DECK, SITE_DECK, ARCHIVE = (Spot.WORLD_DECK,), (Spot.SITE_DECK,), (Spot.ARCHIVE,)
UNSTACK = Action("Take the five Visions out of the world deck, and shuffle the rest", at=DECK)


def mend(change: Difference, now: Scene, right: Scene, events: Sequence[Event]) -> list[Action]:
    """`now` and `right` are the two tables, and `events` are what the right answers did."""
    on_map = [*restore_map(change, now, right), *_relics(change, right)]
    if on_map and change.done >= 7:
        unpack = Action(
            "Deal the stack back onto the mat, from the top of the Cradle on", at=tuple(SLOTS)
        )
        on_map = [unpack, *on_map, *sites.pack(WorldPacked(right.map, right.oath, right.citizens))]
    # The map is served first, since a card returned at random could be one that it needs.
    moves = [*_players(change), *on_map, *six_cards(change)]
    rebuilt = next((event for event in events if isinstance(event, DeckRebuilt)), None)
    if rebuilt and change.touches_deck:
        moves += [UNSTACK, *cards.stack_piles(rebuilt)]
    return moves


def restore_map(change: Difference, now: Scene, right: Scene) -> list[Action]:
    return [*_unbuild(change, now), *_rearrange(change, now, right), *_build(change, right)]


def beyond_mending(change: Difference, new_winner: bool) -> Iterator[str]:
    """What a shuffle has made impossible, each with the nearest fair thing."""
    if any(site.at is None and site.to and site.site.relics_due != 0 for site in change.sites):
        yield "A site's old relics are lost in the relic deck, so it gets others."
    if change.done >= 5 and any(s.has_denizens and not s.needs_denizens for s in change.sites):
        yield "The six are drawn, so denizens discarded now have missed that draw. They stay."
    if change.done >= 8 and any(s.needs_denizens and not s.has_denizens for s in change.sites):
        yield "The pool is shuffled into the deck, so any swap comes from the deck."
    if change.done >= 8 and any(count < 0 for _, count in change.cards):
        yield "The six new cards are shuffled in, so random cards of their suits go back instead."
    if new_winner and change.done >= 5:
        yield "Advisers and relics are shuffled in as the wrong winner's, and stay as they are."


def _players(change: Difference) -> Iterator[Action]:
    if change.oath:
        yield Action(
            f"Swap in the goal reference for the {oath_name(change.oath)}",
            at=(Spot.GOAL,),
            changes=(lambda scene: evolve(scene, oath=change.oath or scene.oath),),
        )

    def flipped(scene: Scene) -> Scene:
        staying = (board for board in scene.citizens if board not in change.to_exile)
        return evolve(scene, citizens=boards((*staying, *change.to_citizen)))

    for turning, side in ((change.to_exile, "Exile"), (change.to_citizen, "Citizen")):
        if turning:
            yield Action(f"Flip {listed(turning)} to {side}", at=(Spot.BOARDS,), changes=(flipped,))


def six_cards(change: Difference) -> Iterator[Action]:
    """Cards go back before others join them on top of the deck."""
    for suit, count in sorted(change.cards, key=lambda each: each[1]):
        if count > 0:
            yield cards.from_archive(suit, count, tracked=False)
            continue
        which = "at random" if change.done >= 8 else "from the new ones on top"
        yield Action(
            f"Return {plural(-count, f'{suit} card')} from the world deck to the Archive",
            f"One player looks, and takes them {which}.",
            take=DECK,
            put=(suit,),
        )


def pool(change: Difference) -> str:
    if change.done >= 8:
        return "the world deck"
    return "the pool" if change.done >= 5 else "the discards"


def swap_hint(change: Difference) -> str:
    if change.done < 5:
        return ""
    swap = f"swap it for a random card from {pool(change)}"
    return f"If one went to the Dispossessed, {swap}. One player may look."


def _denizen(card: Card) -> str:
    return card if known(card) else f"the {SUIT[card]} denizen that made way"


def _unbuild(change: Difference, now: Scene) -> Iterator[Action]:
    if built := change.unbuild:
        where = site_phrase(built.slot, now.map[built.slot - 1].name)

        def swap(site: Site) -> Site:
            return site.swap(built.edifice, built.denizen) if built.edifice in site.cards else site

        yield Action(
            f"Return the {built.edifice} to the Archive",
            f"Fetch {_denizen(built.denizen)} from the world deck, and put it back at {where}.",
            take=(built.slot, *DECK),
            put=ARCHIVE,
            changes=(at_slot(built.slot, swap),),
        )


def _build(change: Difference, right: Scene) -> Iterator[Action]:
    if change.build:
        yield sites.build(change.build, right.map[change.build.slot - 1])


def _rearrange(change: Difference, now: Scene, right: Scene) -> Iterator[Action]:
    """Sites leave, then move, then come, so that no place is ever wanted twice."""
    for each in change.sites:
        if each.at and not each.to:
            yield _clear(each, each.at, change)
    if change.returned:
        where = listed(site_phrase(slot, now.map[slot - 1].name) for slot in change.returned)
        yield Action(
            f"Return {where} to the site deck",
            "Any relics there go under the relic deck.",
            take=change.returned,
            put=SITE_DECK,
            changes=tuple(lay(slot, NO_SITE) for slot in change.returned),
        )
    moving = {s.at: (s.site.name, s.to) for s in change.sites if s.at and s.to}
    yield from sites.move_sites(moving, right.map)
    for each in change.sites:
        if each.to and each.site.faceup:
            yield from _restore(each, each.to, change, right)
    # An old site that was never seen is as good as any other.
    unseen = [each.to for each in change.sites if each.to and not each.at and not each.site.faceup]
    if empty := tuple(sorted((*change.dealt, *unseen))):
        yield sites.deal(empty)
    for slot in change.turned_up:
        yield sites.turn_up(slot, right.map[slot - 1])


def _clear(each: SiteChange, slot: int, change: Difference) -> Action:
    edifice = f" The {each.has_edifice} goes to the Archive." if each.has_edifice else ""
    return Action(
        f"Take {site_phrase(slot, each.site.name)} off the map, to the site deck",
        f"Its denizens go to {pool(change)}, and its relics under the relic deck.{edifice}",
        take=(slot,),
        put=SITE_DECK,
        changes=(lay(slot, NO_SITE),),
    )


def _restore(each: SiteChange, slot: int, change: Difference, right: Scene) -> Iterator[Action]:
    name, where = each.site.name, site_phrase(slot, each.site.name)
    if each.at is None:
        site = where if known(name) else f"the site that stood at {place_name(each.origin)}"
        yield Action(
            f"Fetch {site} from the site deck, to {place_name(slot)}",
            "If it was dealt again, take it from there, and deal another in its place. "
            "One player may look.",
            take=SITE_DECK,
            put=(slot,),
            changes=(lay(slot, evolve(each.site, cards=(), relics=())),),
        )
    shown = lay(
        slot, evolve(right.map[slot - 1], relics=()) if each.at is None else right.map[slot - 1]
    )
    if each.needs_edifice and not each.has_edifice:
        text = f"Fetch the {each.needs_edifice} from the Archive, to {where}"
        yield Action(text, take=ARCHIVE, put=(slot,), changes=(shown,))
    elif each.needs_edifice != each.has_edifice:
        text = f"Flip the {each.has_edifice} over to the {each.needs_edifice}"
        yield Action(text, f"It stands at {where}.", at=(slot,), changes=(shown,))
    may_have_had_some = each.site.denizens or change.guessed or not right.tallied
    if each.has_denizens and not each.needs_denizens:
        yield Action(
            f"Put the denizens at {where} in {pool(change)}", take=(slot,), changes=(shown,)
        )
    elif each.needs_denizens and not each.has_denizens and may_have_had_some:
        yield _fetch_denizens(each, slot, change, right.tallied, shown)


def _fetch_denizens(
    each: SiteChange, slot: int, change: Difference, tallied: bool, shown: Change
) -> Action:
    denizens = each.site.denizens
    names = [card for card in denizens if known(card)]
    hedge = "Leave out any that play took away. " if change.guessed and names else ""
    if change.guessed or not tallied:
        names.append(f"any {'other ' * bool(names)}denizens that stood there")
    elif unnamed := len(denizens) - len(names):
        names.append(
            f"the {plural(unnamed, 'other denizen' if names else 'denizen')} that stood there"
        )
    return Action(
        f"Fetch {listed(names)} from {pool(change)}, to {site_phrase(slot, each.site.name)}",
        (hedge + swap_hint(change)).strip(),
        put=(slot,),
        changes=(shown,),
    )


def _relics(change: Difference, right: Scene) -> Iterator[Action]:
    fetched = [each.to for each in change.sites if each.to and not each.at]
    # A fetched site may have been taken from any region's new faceup site.
    bare = [
        n for n, site in enumerate(right.map, 1) if fetched and site.faceup and not known(site.name)
    ]
    for slot in sorted({*fetched, *bare, *change.turned_up}) if change.done >= 6 else ():
        site = right.map[slot - 1]
        if site.relics_due != 0:
            count = (
                plural(site.relics_due, "relic") if site.relics_due else "the relics printed on it"
            )
            yield Action(
                f"Top up {site_phrase(slot, site.name)} to {count}",
                "Deal facedown from the bottom of the relic deck, since its top is spoken for.",
                take=(Spot.RELIC_DECK,),
                put=(slot,),
                changes=(lay(slot, site),),
            )
