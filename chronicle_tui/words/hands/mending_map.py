"""The map's part of a mend or a put-back."""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core.engine.answers import Slots
from chronicle_tui.core.engine.events import WorldPacked
from chronicle_tui.core.engine.scene import Scene
from chronicle_tui.core.mending.difference import Difference, SiteChange
from chronicle_tui.core.mending.standing import Standing
from chronicle_tui.core.pieces.cards import SOME_SITE, SUIT, Card, known
from chronicle_tui.core.pieces.places import place_name, site_phrase
from chronicle_tui.core.pieces.world import NO_SITE, Map, Site
from chronicle_tui.words.hands import sites
from chronicle_tui.words.hands.action import Action, Change, Spot, at_slot, lay
from chronicle_tui.words.labels import listed, plural

DECK, SITE_DECK, ARCHIVE = (Spot.WORLD_DECK,), (Spot.SITE_DECK,), (Spot.ARCHIVE,)


def mend_map(change: Difference, now: Scene, right: Scene) -> list[Action]:
    moves = [*restore_map(change, now, right), *_relics(change, right)]
    packing = list(sites.pack(WorldPacked(right.map, right.oath, right.citizens)))
    if moves and disturbs_stack(change):
        return [unpack(change.was), *moves, *(packing if change.right.packing else ())]
    return [*moves, packing[0]] if moves and change.right.packing else moves


def disturbs_stack(change: Difference) -> bool:
    """A site that comes back may have been dealt again, to any place."""
    places = [*change.returned, *change.dealt, *change.turned_up]
    places += [work.slot for work in (change.unbuild, change.build) if work]
    for each in change.sites:
        places += [slot for slot in (each.at, each.to) if slot]
        places += change.was.dealt if each.comes_back else ()
    return any(slot in change.was.stacked for slot in places)


def unpack(was: Standing) -> Action:
    first = place_name(was.stacked[0])
    return Action(f"Deal the stack back onto the mat, from {first} on", at=was.stacked)


def restore_map(change: Difference, now: Scene, right: Scene) -> list[Action]:
    return [*_unbuild(change, now), *_rearrange(change, now, right), *_build(change, right)]


def source(was: Standing) -> str:
    """Where the denizens of a site that was cleared are now."""
    return "the world deck" if was.mixed else _heap(was)


def _heap(was: Standing) -> str:
    """Where those of a site that is cleared now belong."""
    if was.gathered:
        return "the world deck"
    return "the pool" if was.pooled else "the discards"


def swap_hint(was: Standing) -> str:
    if was.mixed and was.scattered:
        return (
            "If one is in another pile, swap it for a random card from the world deck, of its "
            "own suit if that pile is the Archive. One player may look."
        )
    if not was.removed:
        return ""
    swap = f"swap it for a random card from {source(was)}"
    return f"If a card went to the Dispossessed, {swap}. One player may look."


def _site(slot: int, name: Card) -> str:
    return site_phrase(slot, name) if slot or known(name) else "the site you set aside"


def _unbuild(change: Difference, now: Scene) -> Iterator[Action]:
    built, was = change.unbuild, change.was
    if built is None:
        return

    def swap(site: Site) -> Site:
        return site.swap(built.edifice, built.denizen) if built.edifice in site.cards else site

    card = built.denizen
    denizen = card if known(card) else f"the {SUIT[card]} denizen that made way"
    where = _site(built.slot, now.map[built.slot - 1].name if built.slot else SOME_SITE)
    hint = swap_hint(was) if was.mixed and was.scattered else ""
    yield Action(
        f"Return the {built.edifice} to the Archive",
        f"Fetch {denizen} from the world deck, and put it back at {where}. {hint}".strip(),
        take=(built.slot, *DECK),
        put=ARCHIVE,
        changes=(at_slot(built.slot, swap),),
    )


def _build(change: Difference, right: Scene) -> Iterator[Action]:
    if change.build is None:
        return
    action = sites.build(change.build, right.map[change.build.slot - 1])
    if (change.was.added or change.was.healing_drawn) and not change.was.gathered:
        action = evolve(action, detail=f"{action.detail} Slip it under step 4's cards.")
    yield action


def _rearrange(change: Difference, now: Scene, right: Scene) -> Iterator[Action]:
    """Sites leave, then move, then come, so that no place is ever wanted twice."""
    for each in change.sites:
        if each.at is not None and each.to is None:
            yield _clear(each, each.at, change.was)
    if change.returned:
        where = listed(site_phrase(slot, now.map[slot - 1].name) for slot in change.returned)
        had_relics = any(slot in change.was.topped_up for slot in change.returned)
        yield Action(
            f"Return {where} to the site deck",
            "Any relics there go under the relic deck." if had_relics else "",
            take=change.returned,
            put=SITE_DECK,
            changes=tuple(lay(slot, NO_SITE) for slot in change.returned),
        )
    moving = {s.at: (s.site.name, s.to) for s in change.sites if s.at is not None and s.to}
    yield from sites.move_sites(moving, _as_they_lie(change, right.map))
    for each in change.sites:
        if each.to and each.site.faceup:
            yield from _restore(each, each.to, change, right)
    # An old site that was never seen is as good as any other.
    unseen = [s.to for s in change.sites if s.to and s.comes_back and not s.site.faceup]
    if empty := tuple(sorted((*change.dealt, *unseen))):
        yield _deal(empty, change)
    for slot in change.turned_up:
        yield sites.turn_up(slot, right.map[slot - 1])


def _deal(slots: Slots, change: Difference) -> Action:
    if disturbs_stack(change) or not change.was.stacked:
        return sites.deal(slots)
    # The places of the sites in the stack are empty too.
    where = listed(map(place_name, slots))
    return evolve(sites.deal(slots), detail=f"Deal to {where}. Nobody looks.")


def _as_they_lie(change: Difference, new_map: Map) -> Map:
    """The new map, before any card is brought to a site that moves."""
    laid = list(new_map)
    for each in change.sites:
        if each.to and (each.cards_change or (change.build and change.build.slot == each.to)):
            denizens = each.site.denizens if each.has_denizens else ()
            edifice = (each.has_edifice,) if each.has_edifice else ()
            laid[each.to - 1] = evolve(laid[each.to - 1], cards=(*denizens, *edifice))
    return tuple(laid)


def _clear(each: SiteChange, slot: int, was: Standing) -> Action:
    edifice = f" The {each.has_edifice} goes to the Archive." if each.has_edifice else ""
    return Action(
        f"Take {_site(slot, each.site.name)} off the map, to the site deck",
        f"Its denizens go to {_heap(was)}, and its relics under the relic deck.{edifice}",
        take=(slot,),
        put=SITE_DECK,
        changes=(lay(slot, NO_SITE),),
    )


def _restore(each: SiteChange, slot: int, change: Difference, right: Scene) -> Iterator[Action]:
    where, due = site_phrase(slot, each.site.name), right.map[slot - 1]
    if each.comes_back:
        yield _fetch_site(each, slot, change.was)
    shown = lay(slot, evolve(due, relics=()) if each.comes_back else due)
    if each.needs_edifice and not each.has_edifice:
        text = f"Fetch the {each.needs_edifice} from the Archive, to {where}"
        yield Action(text, take=ARCHIVE, put=(slot,), changes=(shown,))
    elif each.has_edifice and not each.needs_edifice:
        text = f"Return the {each.has_edifice} to the Archive"
        yield Action(text, f"It lies at {where}.", take=(slot,), put=ARCHIVE, changes=(shown,))
    elif each.needs_edifice != each.has_edifice:
        text = f"Flip the {each.has_edifice} over to the {each.needs_edifice}"
        yield Action(text, f"It stands at {where}.", at=(slot,), changes=(shown,))
    may_have_had_some = each.site.denizens or change.guessed or not right.tallied
    if each.has_denizens and not each.needs_denizens:
        text = f"Put the denizens at {where} in {_heap(change.was)}"
        yield Action(text, take=(slot,), changes=(shown,))
    elif each.needs_denizens and not each.has_denizens and may_have_had_some:
        yield _fetch_denizens(each, slot, change, right.tallied, shown)


def _fetch_site(each: SiteChange, slot: int, was: Standing) -> Action:
    if known(each.site.name):
        site = site_phrase(slot, each.site.name)
    else:
        site = f"the site that stood at {place_name(each.origin)}"
    again = "If it is back on the map, take it from its new place, and deal another there. "
    return Action(
        f"Fetch {site} from the site deck, to {place_name(slot)}",
        f"{again if was.dealt else ''}One player may look.",
        take=SITE_DECK,
        put=(slot,),
        changes=(lay(slot, evolve(each.site, cards=(), relics=())),),
    )


def _fetch_denizens(
    each: SiteChange, slot: int, change: Difference, tallied: bool, shown: Change
) -> Action:
    denizens = each.site.denizens
    names = [card for card in denizens if known(card)]
    hedge = "Leave out any that play took away. " if change.guessed and names else ""
    kind = "other denizen" if names else "denizen"
    if change.guessed or not tallied:
        names.append(f"any {kind}s that stood there")
    elif unnamed := len(denizens) - len(names):
        names.append(f"the {plural(unnamed, kind)} that stood there")
    return Action(
        f"Fetch {listed(names)} from {source(change.was)}, to {site_phrase(slot, each.site.name)}",
        (hedge + swap_hint(change.was)).strip(),
        put=(slot,),
        changes=(shown,),
    )


def _relics(change: Difference, right: Scene) -> Iterator[Action]:
    if change.was.relics_on_top:
        how = "Deal facedown from the bottom of the relic deck, since its top is spoken for."
    else:
        how = "Deal facedown from the relic deck."
    for slot in change.bare(right.map):
        site = right.map[slot - 1]
        count = plural(site.relics_due, "relic") if site.relics_due else "the relics printed on it"
        yield Action(
            f"Top up {site_phrase(slot, site.name)} to {count}",
            how,
            take=(Spot.RELIC_DECK,),
            put=(slot,),
            changes=(lay(slot, site),),
        )
