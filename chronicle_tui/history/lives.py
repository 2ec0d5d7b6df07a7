"""The life of one site, denizen or edifice. What a Chronicle did is dated to its own game."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from attrs import evolve

from chronicle_tui.core.accounts import Account
from chronicle_tui.core.oath.cards import Card, Kind, known
from chronicle_tui.core.oath.places import site_phrase
from chronicle_tui.core.oath.sites import Map
from chronicle_tui.core.oath.world import World
from chronicle_tui.history.timeline import Entry, Sighting, builder
from chronicle_tui.words.labels import player_name, winner_in_sentence

Moment = tuple[int, str]


def life(card: Card, seen: list[Sighting], entries: list[Entry]) -> list[str]:
    """When it came, where it stood, and when it fell."""
    if not seen:
        return ["It has never been seen faceup on this campaign's map."]
    return [f"Game {game}: {text}." for game, text in moments(card, seen, entries)]


def moments(card: Card, seen: Sequence[Sighting], entries: Sequence[Entry]) -> Iterator[Moment]:
    told = {e.number: e for e in entries if e.changes and e.changes.follows}
    by_game = {sighting.game: sighting for sighting in seen}
    last_of_a_box = {a.number for a, b in pairwise(entries) if a.game.ruleset is not b.game.ruleset}
    for now in seen:
        entry, last = told.get(now.game), by_game.get(now.game - 1)
        before = told.get(now.game - 1)
        if (
            entry
            and entry.after
            and (account := entry.after.account)
            and account.stored is not None
        ):
            yield from _with_an_atlas(card, now, last, before, entry, account)
            continue
        if last is None or before is None:
            yield _came(card, now, before, entry)
        elif _where(card, last) != _where(card, now) and card not in now.catalogue.ruin_of:
            yield now.game, f"stood {_where(card, now)}"
        if entry and card in now.catalogue.ruin_of:
            yield from ((now.game, text) for text in _turned(card, now, entry))
        if now.game == entries[-1].number:
            ruined = now.side in now.catalogue.intact_of
            yield now.game, f"lies in ruins, as the {now.side}" if ruined else "still stands"
        elif entry is None or entry.after is None:
            yield now.game, "what became of it is not recorded"
        elif now.game in last_of_a_box:
            stayed, left = _side(card, entry.after.world.map), _left(card, now, entry.after.world)
            yield now.game, "still on the map when a new box was begun" if stayed else left
        elif now.game + 1 not in by_game or not by_game[now.game + 1].at_start:
            yield now.game, _left(card, now, entry.after.world)


def _with_an_atlas(
    card: Card,
    now: Sighting,
    last: Sighting | None,
    before: Entry | None,
    entry: Entry,
    account: Account,
) -> Iterator[Moment]:
    """Sites come and go with their cards, and it is the setup that turns an edifice over."""
    assert entry.after and entry.changes
    catalogue, world, where = now.catalogue, entry.game.world, _where(card, now)
    ended = _side(card, account.ended.map) or now.side
    ruined = ended in catalogue.intact_of
    laid_out = not now.at_start and world.site(now.slot).is_absent
    if now.at_start and last and before:
        if _where(card, last) != where and card not in catalogue.ruin_of:
            yield now.game, f"stood {where}"
    elif before and before.changes and card in before.changes.built:
        yield _came(card, now, before, entry)
    elif card in catalogue.sites and laid_out:
        yield now.game, f"came out of the Atlas, and stood {where}"
    elif ruined:
        yield now.game, f"lay in ruins {where}, as the {ended}"
    else:
        yield now.game, f"stood {where}"
    if now.at_start and ended != now.side:
        yield now.game, f"became the {ended}" if ruined else "stood whole again"
    if _side(card, account.stored or ()):
        yield now.game, "went into the Atlas" + " with its site" * (card not in catalogue.sites)
    elif account.replaced and catalogue.piece(account.replaced) == card:
        yield now.game, "buried, to make room for an edifice"
    elif not _side(card, entry.after.world.map):
        yield now.game, _left(card, evolve(now, side=ended), entry.after.world)


def _side(card: Card, sites: Map) -> Card | None:
    """The one that is up, if it is at these sites."""
    there = ((each, site) for site in sites for each in (site.name, *site.cards))
    return next((each for each, site in there if site.catalogue.piece(each) == card), None)


def _where(card: Card, now: Sighting) -> str:
    if card in now.catalogue.sites:
        return f"in slot {now.slot}"
    return f"at {site_phrase(now.slot, now.site)}"


def _came(card: Card, now: Sighting, before: Entry | None, entry: Entry | None) -> Moment:
    where, changes = _where(card, now), before and before.changes
    if before and changes and card in changes.built:
        return before.number, f"built{_by(before)} {where}"
    if now.side in now.catalogue.intact_of:
        return now.game, f"already lay {where}, as the {now.side}"
    if before and changes and card in changes.new:
        return before.number, f"turned up by its Chronicle, {where}"
    if card in now.catalogue.ruin_of or (now.at_start and before is None):
        return now.game, f"already stood {where}"
    if entry and not now.at_start and not _may_hide(card, entry.game.world):
        return now.game, f"came in play {where}"
    # A seed shows only afterwards what play brought.
    from_seed = now.at_start and before and before.after and not before.after.chronicle
    if before and from_seed and not _may_hide(card, before.game.world):
        return before.number, f"came in play, and was left {where}"
    return now.game, f"first recorded {where}"


def _turned(edifice: Card, now: Sighting, entry: Entry) -> Iterator[str]:
    changes, ruin = entry.changes, now.catalogue.ruin_of[edifice]
    if changes is None or entry.after is None:
        return
    stands = edifice in entry.after.world.on_map or edifice in changes.ruined
    if edifice in changes.repaired:
        yield f"repaired{_by(entry)}"
    elif now.side == ruin and stands:
        yield "turned intact in play"
    if edifice in changes.ruined:
        yield f"fell to ruin, and became the {ruin}"


def _by(entry: Entry) -> str:
    after = entry.after
    if after is None or (board := builder(after.previous, after.account)) is None:
        return ""
    if board is not after.previous.winner:
        return f" by {player_name(after.previous.story, board)}"
    return f" by {winner_in_sentence(after.previous)}"


def _left(card: Card, now: Sighting, after: World) -> str:
    if now.side in now.catalogue.intact_of:
        return f"the {now.side} was cleared from the map"
    if _may_hide(card, after):
        return "last recorded on the map"
    return "left the map by the end of its Chronicle"


def _may_hide(card: Card, world: World) -> bool:
    """Whether it could be on this map, faceup but unnamed."""
    catalogue = world.catalogue
    if card not in catalogue.kind:
        return False
    if not world.mapped or (catalogue.kind[card] is Kind.DENIZEN and not world.tallied):
        return True
    shown = (each for site in world.map if site.faceup for each in (site.name, *site.cards))
    return any(not known(each) and each in catalogue.descriptions(card) for each in shown)
