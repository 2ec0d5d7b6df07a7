"""The moves of New Foundations, from any table to any goal."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from attrs import evolve

from chronicle_tui.core.events import Page
from chronicle_tui.core.game import Game
from chronicle_tui.core.moves import Action, Moves
from chronicle_tui.core.oath.terms import Boards
from chronicle_tui.core.table import Goal
from chronicle_tui.rulesets.foundations import order
from chronicle_tui.rulesets.foundations.checklists import denizens, going_back, stars, sun, throne
from chronicle_tui.rulesets.foundations.checklists.move import Move
from chronicle_tui.rulesets.foundations.checklists.picture import picture as picture
from chronicle_tui.rulesets.foundations.checklists.setup import setup_moves
from chronicle_tui.rulesets.foundations.checklists.stars import close_the_lid as close_the_lid
from chronicle_tui.rulesets.foundations.checklists.table import Job, Made, Table
from chronicle_tui.rulesets.foundations.events import EmpireShaped
from chronicle_tui.rulesets.foundations.world import Scene, World, own, own_scene

# Each gives the moves that the record wants of its step, worded for the table as it then stands.
PARTS: dict[int, Callable[[Goal, Table], Iterator[Move]]] = {
    order.LEGACIES: sun.judge,
    order.CROWN: sun.crown,
    order.CITIZENSHIP: throne.offer,
    order.EMPIRE: throne.shape,
    order.BUILD: throne.build,
    order.RELICS: throne.relics,
    order.SCORE: throne.score,
    order.OATH: throne.vow,
    order.WORLD: denizens.tend,
    order.BEACON: denizens.light,
    order.STARS: stars.store,
}

AT_ONCE = "Make these moves, then press Enter. Throne, World and Beacon can work at once."
LANES = (
    "Each task can tick its own moves: go to one with the arrows, and press Space. The World waits "
    "for the Throne's discards, and the Beacon for the World. Space on a ticked move "
    "unticks from there."
)


def plan(moves: Moves[Table, Goal]) -> None:
    goal = moves.goal
    wanted = [each.made for part in PARTS.values() for each in part(goal, moves.table)]
    shaped = goal.event(EmpireShaped)
    # Earlier in the record, a site's cards may still be those that the game began with.
    ended = shaped.before if shaped else tuple(s.doubted() for s in own_scene(goal.scene).map)
    unwanted = going_back.unwanted(moves.table, wanted, ended)
    changing = (*unwanted, *(each for each in wanted if each not in moves.table.made))
    if goal.next_game is None or any(e.job not in going_back.BESIDE_THE_SETUP for e in changing):
        moves.add(going_back.clear_the_setup())
    for made in unwanted:
        moves.add(going_back.take_back(made, moves.table, shaped.before if shaped else ()))
    for step, part in PARTS.items():
        for each in part(goal, moves.table):
            moves.add(each.action, step)
    if goal.next_game and moves.table.of(Job.SET_UP):
        _bring_up_to_date(moves, setup_moves(own(goal.next_game.world), goal.seats))


def _bring_up_to_date(moves: Moves[Table, Goal], parts: Sequence[Move]) -> None:
    """Any part of the setup that was done and now reads otherwise, or that hands have passed."""
    ticked = moves.table.of(Job.SET_UP)
    earlier = [[e for e in ticked if _part(e) == _part(made)] for made, _ in parts]
    for nth, ((made, action), done) in enumerate(zip(parts, earlier, strict=True)):
        if not done and any(earlier[nth:]):
            moves.add(action, order.FINISHED)
        elif done and made not in done:
            again = evolve(
                action,
                text=f"Set up again: {action.text}",
                detail=f"First put back what it placed before. {action.detail}".strip(),
                effect=partial(_instead, made, done),
            )
            moves.add(again, order.FINISHED)


def _part(made: Made) -> str:
    """A foundation's part is the same part on either side."""
    return made.what.rpartition(":")[0].partition(",")[0]


def _instead(made: Made, done: Sequence[Made], table: Table) -> Table:
    return table.unmaking(*done).making(made)


def goal_of(scene: Scene, world: World | None, pages: Sequence[Page]) -> Goal:
    return Goal(scene)


def as_told(table: Table, goal: Goal) -> Table:
    """It holds no fact that the record could put right."""
    return table


def setup_actions(game: Game, seats: Boards, named: bool) -> list[Action]:
    return [each.action for each in setup_moves(own(game.world), seats)]
