"""What each Chronicle did to the land, and how long things had stood.

Only faceup sites and their edifices are read, so it is the same with spoilers on.
"""

from collections.abc import Iterator, Sequence

from attrs import evolve

from chronicle_tui.core.accounts import WorldChanges
from chronicle_tui.core.game import Game
from chronicle_tui.core.oath.cards import SOME_SITE, Card, Cards, Catalogue, known
from chronicle_tui.core.oath.sites import Map
from chronicle_tui.core.oath.world import World
from chronicle_tui.core.values import frozen
from chronicle_tui.history.timeline import Ending


@frozen
class Age:
    games: int
    exact: bool = True  # False: at least so many

    @property
    def older(self) -> "Age":
        return Age(self.games + 1, self.exact)


@frozen
class Place:
    name: Card
    age: Age  # the games in a row that it has been faceup in, this one included


@frozen
class Monument:
    edifice: Card  # by its intact name
    ruin: Card
    site: Card
    age: Age  # the games that it spent on the side that it had as play ended
    builder: str = ""  # if they have a name, and it has not fallen since
    restored: bool = False  # it has stood since a repair


@frozen
class Land:
    ruled: tuple[Place, ...] | None  # by the winner's side; a seed doesn't say
    gained: Cards | None  # of those, the sites that the last winner didn't rule
    kept: tuple[Place, ...]
    lost: tuple[Place, ...]
    new: Cards
    saved: Cards
    saved_by: Card | None
    replaced: Card | None  # the denizen that was built upon
    built: tuple[Monument, ...]
    repaired: tuple[Monument, ...]
    ruined: tuple[Monument, ...]
    cleared: tuple[Monument, ...]  # ruins
    standing: tuple[Monument, ...]  # intact before and after


def lands(endings: Sequence[Ending]) -> Iterator[Land | None]:
    """One for each ending: None where the record can't say what changed."""
    survey = _Survey()
    for ending in endings:
        game, after, changes = ending.game, ending.after, ending.changes
        if game and after and changes and changes.follows and (game.world.mapped or ending.events):
            yield survey.land(ending, game, after.world, changes)
        else:
            survey = _Survey()
            yield None


class _Survey:
    """Carries ages from one game to the next."""

    def __init__(self) -> None:
        self.places: dict[int, Place] = {}  # by slot, as the next game begins
        self.stored: dict[Card, Place] = {}  # by the last Chronicle, so a setup may bring them back
        self.realm: set[int] | None = None  # the slots of the last winner's sites
        self.sides: dict[Card, Monument] = {}  # by the side that is up

    def land(self, ending: Ending, game: Game, world: World, changes: WorldChanges) -> Land:
        """`world` is the one that the game left."""
        account, catalogue = ending.account, world.catalogue
        ended = account.ended.map if account else game.world.map
        fates = {fate.slot: fate for fate in account.fates} if account else {}
        left = world.map
        places = {n: self._place(game, n, ended) for n, s in enumerate(ended, 1) if s.faceup}
        if account:
            moves = {slot: fate.to for slot, fate in fates.items() if fate.to}
        else:
            slots = {site.name: n for n, site in enumerate(left, 1) if site.name in changes.kept}
            moves = {n: slots[p.name] for n, p in places.items() if p.name in slots}
        # Of a seed's sites, one that was facedown may have been revealed in play, and kept.
        found = {name: Place(name, Age(1, exact=False)) for name in changes.kept if not account}
        kept = {moves[n]: place for n, place in places.items() if n in moves}
        kept |= {
            n: found[s.name] for n, s in enumerate(left, 1) if s.name in found and n not in kept
        }
        kept = {n: place for n, place in kept.items() if place.name not in changes.unsure}
        ruled = {n: place for n, place in places.items() if n in fates and fates[n].ruled}
        gained = tuple(place.name for n, place in ruled.items() if n not in (self.realm or ()))
        before = self._monuments(ended, exact=game.number == 1 and game.world.mapped)
        after = _edifices(account.left if account else left)

        def monuments(edifices: Cards) -> tuple[Monument, ...]:
            fresh = {m.edifice: m for side, site in after for m in [_new(catalogue, side, site)]}
            known_ones = fresh | {each.edifice: each for each in before.values()}
            # What is built outside the kept sites is on neither map.
            site = (account and account.built_at) or SOME_SITE
            return tuple(
                known_ones.get(catalogue.piece(edifice)) or _new(catalogue, edifice, site)
                for edifice in edifices
            )

        land = Land(
            ruled=tuple(ruled.values()) if account else None,
            gained=gained if account and self.realm is not None else None,
            kept=tuple(kept[slot] for slot in sorted(kept)),
            lost=tuple(place for n, place in places.items() if n not in moves),
            new=changes.new,
            saved=tuple(p.name for n, p in places.items() if n in fates and fates[n].saved_by),
            saved_by=next((fate.saved_by for fate in fates.values() if fate.saved_by), None),
            replaced=account.replaced if account else None,
            built=monuments(changes.built),
            repaired=monuments(changes.repaired),
            ruined=monuments(changes.ruined),
            cleared=monuments(
                tuple(side for side in changes.cleared if side not in catalogue.ruin_of)
            ),
            standing=tuple(
                before[side] for side, _ in after if side in before and side in catalogue.ruin_of
            ),
        )
        self.realm = {moves[n] for n in ruled if n in moves} if account else None
        stores = account is not None and account.stored is not None
        self.stored = {place.name: place for place in land.lost if stores and known(place.name)}
        self._remember(ending, world, changes, kept, before, after)
        return land

    def _place(self, game: Game, slot: int, ended: Map) -> Place:
        name, was = ended[slot - 1].name, self.places.get(slot)
        was = was or self.stored.get(name)
        if was and was.name in (name, SOME_SITE):
            return Place(name, was.age.older)
        revealed = game.world.mapped and not game.world.site(slot).faceup
        return Place(name, Age(1, exact=game.number == 1 or revealed))

    def _monuments(self, ended: Map, exact: bool) -> dict[Card, Monument]:
        found = {}
        for side, site in _edifices(ended):
            was = self.sides.get(side, _new(ended[0].catalogue, side, site, exact))
            found[side] = evolve(was, site=site, age=was.age.older)
        return found

    def _remember(
        self,
        ending: Ending,
        world: World,
        changes: WorldChanges,
        kept: dict[int, Place],
        before: dict[Card, Monument],
        after: list[tuple[Card, Card]],
    ) -> None:
        self.places = {
            slot: kept.get(slot, Place(site.name, Age(0, site.name not in changes.unsure)))
            for slot, site in world.sites()
            if site.faceup
        }
        built_by = ending.outcome.story.name(ending.builder)
        catalogue, self.sides = world.catalogue, {}
        # A ruin that can flip itself in play may have, which a seed doesn't show.
        unsure = (
            [] if ending.events else [r for r in catalogue.flagged("flips-itself") if r in before]
        )
        for side, site in after:
            if side in unsure:
                continue
            fresh = _new(catalogue, side, site, exact=catalogue.ruin_of.get(side) not in unsure)
            if fresh.age.exact:
                builder = built_by if side in changes.built else ""
                fresh = evolve(fresh, builder=builder, restored=side in changes.repaired)
            self.sides[side] = before.get(side, fresh)


def _new(catalogue: Catalogue, side: Card, site: Card, exact: bool = True) -> Monument:
    edifice = catalogue.piece(side)
    return Monument(edifice, catalogue.ruin_of[edifice], site, Age(0, exact))


def _edifices(sites: Map) -> list[tuple[Card, Card]]:
    """Each edifice or ruin, with its site."""
    return [
        (side, site.name if site.faceup and known(site.name) else SOME_SITE)
        for site in sites
        for side in filter(known, site.edifices)
    ]
