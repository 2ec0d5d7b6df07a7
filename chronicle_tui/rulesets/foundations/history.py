"""What the history may say of a game of New Foundations."""

from chronicle_tui.core.accounts import Account, WorldChanges, compared
from chronicle_tui.core.events import one
from chronicle_tui.core.game import FinishedChronicle, Game, Seating
from chronicle_tui.core.oath.cards import known
from chronicle_tui.core.oath.sites import SiteFate
from chronicle_tui.core.oath.terms import SLOTS, Board, Ways
from chronicle_tui.history.seating import seating_of
from chronicle_tui.rulesets.foundations import order
from chronicle_tui.rulesets.foundations.events import (
    BeaconLit,
    Building,
    CitizenshipOffered,
    Crowned,
    EmpireShaped,
    StarsNamed,
)
from chronicle_tui.rulesets.foundations.tasks import beacon, end_of_game
from chronicle_tui.rulesets.foundations.world import World, filled, own


def account(chronicle: FinishedChronicle) -> Account:
    events = chronicle.events
    crowned, offered = one(events, Crowned), one(events, CitizenshipOffered)
    shaped, built = one(events, EmpireShaped), one(events, Building)
    assert crowned and offered and shaped and built
    fates = (
        SiteFate(slot, shaped.kept.index(slot) + 1, ruled=not shaped.iron_hand)
        if slot in shaped.kept
        else SiteFate(slot, None)
        for slot in SLOTS
    )
    return Account(
        chronicle.pages[order.LEGACIES].scene,
        tuple(fates),
        chronicle.pages[order.STARS].scene.map,
        knelt=offered.accepted,
        exiled=crowned.exiled,
        replaced=built.buried,
    )


def changes(game: Game, after: Game) -> WorldChanges:
    if after.chronicle is None:
        return compare(own(game.world), own(after.world))
    events = after.chronicle.events
    stars, built, lit = one(events, StarsNamed), one(events, Building), one(events, BeaconLit)
    assert stars and built and lit
    return WorldChanges(
        kept=tuple(stars.map[slot - 1].name for slot in stars.kept),
        lost=tuple(stars.map[n - 1].name for n in filled(stars.map) if n not in stars.kept),
        built=(built.edifice,) if built.edifice and known(built.edifice) else (),
        added=tuple(zip(lit.suits, beacon.DRAWS, strict=False)),
    )


def compare(old: World, new: World) -> WorldChanges:
    return compared(old.map, new.map)


def likely_seating(game: Game) -> Seating:
    """People keep their lineages."""
    last = game.previous
    return seating_of(last.players or game.usual_players, last.story, game.ruleset)


def ways_to_win(winner: Board | None) -> dict[Ways, str]:
    return end_of_game.WAYS_TO_WIN


def why_not_won(winner: Board | None, ways: Ways) -> str:
    return end_of_game.why_not(ways)


def follows(game: Game, after: Game) -> bool:
    """Play can change nearly anything."""
    return True


def with_rulers(game: Game) -> Game:
    """Nobody is asked who rules a site."""
    return game
