"""What the history is told of a game, in terms that any ruleset can give. It is all public."""

from collections.abc import Iterable, Sequence

from chronicle_tui.core.oath.cards import Card, Cards, known
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.oath.sites import Map, Site, SiteFate
from chronicle_tui.core.oath.terms import Board, Boards, Suit
from chronicle_tui.core.values import frozen

Points = tuple[tuple[Board, int], ...]
Holdings = tuple[tuple[Board, Card], ...]
Eras = tuple[tuple[int | None, Points], ...]  # each with its last game, if it is over


@frozen
class Account:
    """Of a Chronicle that is on record."""

    ended: Scene  # as play ended, with its rulers, its Citizens and the oath that stood
    fates: tuple[SiteFate, ...]
    left: Map  # as the Chronicle left it
    knelt: Boards = ()  # who accepted Citizenship
    exiled: Boards = ()
    replaced: Card | None = None  # the card that was built upon
    # The rest is for a ruleset that has such things.
    builder: Board | None = None  # if it is not the winner
    built_at: Card | None = None  # the site of a new edifice, even one without a name
    keeper: Board | None = None  # who kept sites in the Empire's place
    stored: Map | None = None  # the sites that went into the Atlas, with their cards
    legacies: Holdings = ()  # the players' active ones, afterwards
    gained: Holdings = ()  # of those, the ones that the record didn't have
    points: Points = ()
    era: Points = ()  # the totals, if an era ended
    constellation: str | None = None  # the group's words, or empty


@frozen
class WorldChanges:
    kept: Cards = ()  # sites
    lost: Cards = ()  # faceup sites only
    new: Cards = ()  # faceup sites only
    unsure: Cards = ()  # among the kept, those that may have been lost and dealt straight back
    built: Cards = ()
    repaired: Cards = ()
    ruined: Cards = ()  # by their intact names
    cleared: Cards = ()  # edifices and ruins that left the map
    added: tuple[tuple[Suit, int], ...] = ()
    healed: bool = False
    flipped: Cards = ()  # a ruin that must have turned intact in play, by its own power
    follows: bool = True  # False: no Chronicle leads from the one world to the other


def site_changes(
    old: Iterable[Site],
    new: Map,
    kept: Sequence[int],
    lost: Iterable[Site],
) -> WorldChanges:
    """From the sites before and after. `kept` are slots of the new map."""
    piece, ruins = new[0].catalogue.piece, new[0].catalogue.intact_of
    was = {piece(card): card for site in old for card in site.edifices if known(card)}
    now = {piece(card): card for site in new for card in site.edifices if known(card)}
    return WorldChanges(
        kept=_faceup(new[slot - 1] for slot in kept),
        lost=_faceup(lost),
        new=_faceup(site for slot, site in enumerate(new, 1) if slot not in kept),
        built=tuple(edifice for edifice in now if edifice not in was),
        repaired=tuple(e for e, side in now.items() if side == e and was.get(e) in ruins),
        ruined=tuple(e for e, side in now.items() if side != e and was.get(e) not in ruins),
        cleared=tuple(side for edifice, side in was.items() if edifice not in now),
    )


def compared(old: Map, new: Map) -> WorldChanges:
    """Any two maps, by what is faceup on each."""
    seen = set(filter(known, _faceup(old)))
    kept = [slot for slot, site in enumerate(new, 1) if site.faceup and site.name in seen]
    lost = [site for site in old if not known(site.name) or site.name not in _faceup(new)]
    return site_changes(old, new, kept, lost)


def _faceup(sites: Iterable[Site]) -> Cards:
    return tuple(site.name for site in sites if site.faceup)
