"""A site that is named in a later game gets its name in the earlier ones.

Each piece of cardboard is followed backwards: from a game's world to the map that the last
Chronicle left, through that Chronicle's fates to the table as play ended, and so to the world that
its game began with. The trail ends at a facedown site, a seed, a gap, or two maps that disagree.
Only what is faceup is read, so it is the same with spoilers on. Nothing here is ever saved.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from attrs import evolve, field, fields

from chronicle_tui.core.accounts import Account, WorldChanges, site_changes
from chronicle_tui.core.game import Game
from chronicle_tui.core.oath.cards import SOME_RELIC, SOME_SITE, Card, known
from chronicle_tui.core.oath.sites import Map, Site
from chronicle_tui.core.values import frozen

if TYPE_CHECKING:
    from chronicle_tui.history.timeline import Entry

# By slot. SOME_SITE is for a site whose recorded name was later contradicted.
Names = dict[int, Card]


@frozen
class NamedGame(Game):
    """A game with names that its own record lacks."""

    recorded: Game = field(kw_only=True)
    named_account: Account | None = field(kw_only=True)

    @property
    def account(self) -> Account | None:
        return self.named_account


def as_recorded(game: Game) -> Game:
    return game.recorded if isinstance(game, NamedGame) else game


def with_hindsight(entries: Sequence["Entry"]) -> list["Entry"]:
    """It starts afresh from the record, so slices of a timeline can be joined and given again."""
    boxes = groupby(entries, lambda entry: entry.game.ruleset)
    return [entry for _, of_one_box in boxes for entry in _with_hindsight(list(of_one_box))]


def _with_hindsight(entries: Sequence["Entry"]) -> list["Entry"]:
    games = {g.number: as_recorded(g) for e in entries for g in (e.game, e.after) if g}
    names: Names = {}
    for number in sorted(games, reverse=True):
        game, after = games[number], games.get(number + 1)
        if after and (account := as_recorded(after).account):
            names = _across(account.ended.map, game.world.map, names, in_play=True)
        else:
            names = _held_by(game.world.map, {})
        games[number], names = _named_game(game, names)
    return [_entry(entry, games) for entry in entries]


def _named_game(game: Game, names: Names) -> tuple[Game, Names]:
    """From the names in its world. Also gives those on the table as the game before it ended."""
    world, account, earlier = game.world, game.account, Names()
    if (sites := _named(world.map, names, with_relics=True)) is not world.map:
        world = evolve(world, map=sites)
    if account:
        left = _across(game.world.map, account.left, names, in_play=False)
        kept = {fate.slot: left[fate.to] for fate in account.fates if fate.to in left}
        earlier = _held_by(account.ended.map, kept)
        ended, laid = _named(account.ended.map, earlier), _named(account.left, left)
        if ended is not account.ended.map or laid is not account.left:
            account = evolve(account, ended=evolve(account.ended, map=ended), left=laid)
    if world is game.world and account is game.account:
        return game, earlier
    values = {each.name: getattr(game, each.name) for each in fields(Game)}
    values["world"] = world
    return NamedGame(**values, recorded=game, named_account=account), earlier


def _across(later: Map, earlier: Map, names: Names, in_play: bool) -> Names:
    """The later map's names, for an earlier one that should have the same sites in its slots."""
    pairs = list(enumerate(zip(earlier, later, strict=True), 1))
    renamed = [n for n, (was, now) in pairs if _name(was) and _name(was) != _name(now)]
    doubted = dict.fromkeys((*renamed, *(n for n in names if not known(names[n]))), SOME_SITE)
    if renamed or _rearranged(earlier, later, in_play):
        return _held_by(earlier, doubted)
    return _held_by(earlier, names | doubted)


def _rearranged(earlier: Map, later: Map, in_play: bool) -> bool:
    """Play moves denizens, but never an edifice, and it turns no site facedown."""
    slot_of = {
        site.catalogue.piece(card): slot
        for slot, site in enumerate(later, 1)
        for card in site.cards
        if site.faceup and known(card)
    }
    for slot, site in enumerate(earlier, 1):
        if not site.faceup:
            continue
        edifices = (slot_of.get(site.catalogue.piece(card)) for card in site.edifices)
        denizens = () if in_play else (slot_of.get(card, slot) for card in site.denizens)
        if not later[slot - 1].faceup or any(each != slot for each in (*edifices, *denizens)):
            return True
    return False


def _held_by(sites: Map, learnt: Names) -> Names:
    """The faceup sites' own names, and those learnt that no other site there has."""
    own = {slot: name for slot, site in enumerate(sites, 1) if (name := _name(site))}
    fitting = {
        slot: name
        for slot, name in learnt.items()
        if sites[slot - 1].faceup and name not in own.values()
    }
    return own | fitting


def _name(site: Site) -> Card | None:
    return site.name if site.faceup and known(site.name) else None


def _named(sites: Map, names: Names, with_relics: bool = False) -> Map:
    """The same map, if it learns nothing. Between games a site has the relics printed on it."""
    learnt = {n: name for n, name in names.items() if known(name) and not _name(sites[n - 1])}
    if not learnt:
        return sites
    named = list(sites)
    for slot, name in learnt.items():
        site = evolve(sites[slot - 1], name=name)
        lacking = (
            (site.relics_due or 0) - len(site.relics) if with_relics and site.records_relics else 0
        )
        named[slot - 1] = evolve(site, relics=site.relics + (SOME_RELIC,) * lacking)
    return tuple(named)


def _entry(entry: "Entry", games: dict[int, Game]) -> "Entry":
    after, changes = entry.after and games[entry.after.number], entry.changes
    if after and after.account and changes and NamedGame in (type(after), type(entry.after)):
        changes = _changes(changes, after.account, after.world.map)
    return evolve(entry, game=games[entry.number], after=after, changes=changes)


def _changes(changes: WorldChanges, account: Account, left: Map) -> WorldChanges:
    kept = sorted(fate.to for fate in account.fates if fate.to)
    lost = [account.ended.map[fate.slot - 1] for fate in account.fates if not fate.to]
    sites = site_changes(account.ended.map, left, kept, lost)
    return evolve(changes, kept=sites.kept, lost=sites.lost, new=sites.new)
