"""What the history may say of a game of New Foundations."""

import tomllib
from importlib.resources import files

from attrs import evolve

from chronicle_tui.core.accounts import Account, Eras, Points, WorldChanges, compared
from chronicle_tui.core.events import one
from chronicle_tui.core.game import FinishedChronicle, Game, Seating
from chronicle_tui.core.oath.cards import known
from chronicle_tui.core.oath.sites import SiteFate
from chronicle_tui.core.oath.terms import SLOTS, Board, Ways
from chronicle_tui.history.seating import seating_of
from chronicle_tui.rulesets.foundations import order, world
from chronicle_tui.rulesets.foundations.cards import CATALOGUE
from chronicle_tui.rulesets.foundations.events import (
    BeaconLit,
    Building,
    CitizenshipOffered,
    Crowned,
    EmpireShaped,
    LegaciesJudged,
    Scored,
    StarsNamed,
)
from chronicle_tui.rulesets.foundations.tasks import beacon, end_of_game
from chronicle_tui.rulesets.foundations.world import World, filled, own, own_scene, totals


def account(chronicle: FinishedChronicle) -> Account:
    events = chronicle.events
    crowned, offered = one(events, Crowned), one(events, CitizenshipOffered)
    shaped, built = one(events, EmpireShaped), one(events, Building)
    judged, scored, stars = (
        one(events, LegaciesJudged),
        one(events, Scored),
        one(events, StarsNamed),
    )
    assert crowned and offered and shaped and built and judged and scored and stars
    last = own_scene(chronicle.pages[order.STARS].scene)
    legacies = tuple(
        (each.board, card)
        for each in scored.points
        for card in filter(known, last.box.lineage(each.board).active)
    )
    woken = (each for each in offered.woken if each not in judged.fell)
    gained = [(each.board, each.card) for each in (*judged.gained, *woken)]
    fates = (
        SiteFate(slot, shaped.kept.index(slot) + 1, ruled=not shaped.iron_hand)
        if slot in shaped.kept
        else SiteFate(slot, None)
        for slot in SLOTS
    )
    return Account(
        chronicle.pages[order.LEGACIES].scene,
        tuple(fates),
        last.map,
        knelt=offered.accepted,
        exiled=crowned.exiled,
        replaced=built.buried,
        builder=None if built.by is crowned.winner else built.by,
        built_at=built.site.name if built.site else None,
        keeper=shaped.by if shaped.iron_hand else None,
        stored=tuple(stars.map[n - 1] for n in filled(stars.map) if n not in stars.kept),
        legacies=legacies,
        gained=tuple(each for each in legacies if each in gained),
        points=_points(scored.points),
        era=_points(scored.era.points) if scored.era else (),
        constellation=stars.constellation,
    )


def _points(row: tuple[world.Points, ...]) -> Points:
    return tuple((each.board, each.points) for each in row)


def eras(now: World) -> Eras:
    over = ((era.last_game, _points(era.points)) for era in now.eras)
    return (*over, (None, _points(totals(now.pad))))


def phrases() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads((files(__package__) / "phrases.toml").read_text(encoding="utf-8"))


def changes(game: Game, after: Game) -> WorldChanges:
    if after.chronicle is None:
        # It is the setup that mends a ruin, and an edifice that is gone may be in the Atlas.
        return evolve(compare(own(game.world), own(after.world)), repaired=(), cleared=())
    events = after.chronicle.events
    stars, built, lit = one(events, StarsNamed), one(events, Building), one(events, BeaconLit)
    shaped = one(events, EmpireShaped)
    assert stars and built and lit and shaped
    left = {card for site in shaped.after for card in site.cards}
    ruins = (card for site in shaped.before for card in site.cards if card in CATALOGUE.intact_of)
    return WorldChanges(
        kept=tuple(stars.map[slot - 1].name for slot in stars.kept),
        lost=tuple(stars.map[n - 1].name for n in filled(stars.map) if n not in stars.kept),
        built=(built.edifice,) if built.edifice and known(built.edifice) else (),
        cleared=tuple(ruin for ruin in ruins if ruin not in left),
        # Nobody is asked which stack it was that gave too few.
        added=tuple(zip(lit.suits, beacon.DRAWS, strict=False)) * (lit.drawn == sum(beacon.DRAWS)),
    )


def compare(old: World, new: World) -> WorldChanges:
    """An edifice that comes with its site may have lain in the Atlas all along."""
    found = compared(old.map, new.map)
    came = {CATALOGUE.piece(c) for s in new.map if s.name not in found.kept for c in s.edifices}
    built, ruined = (
        tuple(c for c in some if c not in came) for some in (found.built, found.ruined)
    )
    return evolve(found, built=built, ruined=ruined)


def likely_seating(game: Game) -> Seating:
    """People keep their lineages."""
    last = game.previous
    seated = seating_of(last.players or game.usual_players, last.story, game.ruleset)
    return tuple(each for each in seated if each.board in game.ruleset.boards)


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
