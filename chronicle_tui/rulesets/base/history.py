"""What the history may say of a game of the base game."""

from attrs import evolve

from chronicle_tui.core.accounts import Account, Eras
from chronicle_tui.core.common import WAYS_TO_WIN
from chronicle_tui.core.events import OathVowed, one
from chronicle_tui.core.game import FinishedChronicle, Game, Player, Seating
from chronicle_tui.core.oath.terms import CLOCKWORK_PRINCE, SLOTS, Board, Ways
from chronicle_tui.core.oath.world import World
from chronicle_tui.history.seating import seating_of
from chronicle_tui.rulesets.base import order, topics
from chronicle_tui.rulesets.base.answers import MapTold
from chronicle_tui.rulesets.base.cards import BANDIT_CROWN
from chronicle_tui.rulesets.base.changes import changes as changes
from chronicle_tui.rulesets.base.changes import compare as compare
from chronicle_tui.rulesets.base.changes import follows as follows
from chronicle_tui.rulesets.base.events import BoardsFlipped, EdificeBuilt, MapCleaned
from chronicle_tui.rulesets.base.pages import scene_after, scene_before
from chronicle_tui.rulesets.base.steps.s0_end_of_game import why_not


def with_rulers(game: Game) -> Game:
    """Warbands are told of in step 2 or 3, and step 3's page is from after they were boxed.
    So they are put on the page before it."""
    if game.chronicle is None:
        return game
    rulers: dict[int, Board] = {}
    for decision in game.chronicle.decisions:
        if isinstance(decision.answer, MapTold):
            rulers = dict(decision.answer.rulers)
        elif decision.topic is topics.RULERS:
            rulers = dict(decision.answer)
    pages = list(game.chronicle.pages)
    scene = evolve(scene_after(pages, order.CITIZENSHIP), rulers=tuple(map(rulers.get, SLOTS)))
    pages[order.CITIZENSHIP] = evolve(pages[order.CITIZENSHIP], scene=scene)
    return evolve(game, chronicle=evolve(game.chronicle, pages=tuple(pages)))


def account(chronicle: FinishedChronicle) -> Account:
    pages, events = chronicle.pages, chronicle.events
    plan, flipped = one(events, MapCleaned), one(events, BoardsFlipped)
    vowed, built = one(events, OathVowed), one(events, EdificeBuilt)
    assert plan is not None
    scene = scene_before(pages, order.MAP)
    ended = evolve(
        scene,
        oath=vowed.old if vowed else scene.oath,
        citizens=flipped.exiled if flipped and flipped.offered else scene.citizens,
        # Nobody is asked which relics play took from the sites, or drew for them.
        map=tuple(evolve(site, relics=()) for site in scene.map),
        tallied=pages[order.MAP].scene.tallied,
    )
    fates = (
        evolve(fate, held_by=BANDIT_CROWN) if fate.ruled and ruler is None else fate
        for fate, ruler in zip((each.shown for each in plan.fates), ended.rulers, strict=True)
    )
    return Account(
        ended,
        tuple(fates),
        plan.map,
        knelt=flipped.accepted if flipped else (),
        exiled=flipped.exiled if flipped else (),
        replaced=built.denizen if built else None,
    )


def eras(world: World) -> Eras:
    return ()


def phrases() -> dict[str, dict[str, list[str]]]:
    return {}


def ways_to_win(winner: Board | None) -> dict[Ways, str]:
    return {ways: word for ways, word in WAYS_TO_WIN.items() if not why_not_won(winner, ways)}


def why_not_won(winner: Board | None, ways: Ways) -> str:
    if winner is None and not why_not(Board.CHANCELLOR, ways):
        return ""
    return why_not(winner or Board.RED, ways) if ways else ""  # any other board would do


def likely_seating(game: Game) -> Seating:
    """As last time, but the winner trades places with the Chancellor. Citizenship is a side of
    the board, so it stays where it is."""
    last = game.previous
    seated = {
        p.board: p.name
        for p in seating_of(last.players or game.usual_players, last.story, game.ruleset)
    }
    # The Prince has no other seat.
    if last.winner in seated and seated[Board.CHANCELLOR] != CLOCKWORK_PRINCE:
        assert last.winner is not None
        seated[Board.CHANCELLOR], seated[last.winner] = (
            seated[last.winner],
            seated[Board.CHANCELLOR],
        )
    return tuple(Player(*each) for each in seated.items())
