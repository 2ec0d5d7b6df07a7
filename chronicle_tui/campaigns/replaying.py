"""Making saved decisions again: a Chronicle's answers, and the corrections between games."""

from collections.abc import Iterable, Sequence

from attrs import evolve, fields_dict

from chronicle_tui.core import chronicle
from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.engine.events import Event
from chronicle_tui.core.engine.state import State
from chronicle_tui.core.pieces.terms import FINISHED, SLOTS, Refusal
from chronicle_tui.core.pieces.world import World
from chronicle_tui.core.record.game import Corrections, Game
from chronicle_tui.storage.records import Journal

# These say how the group plays, which holds whatever the world.
SETTINGS = (topics.DEALER, topics.TRACKING)


def replay(game: Game, secret: str, decisions: Iterable[Decision]) -> list[State]:
    states = [chronicle.begin(game.world, secret, game.usual_players)]
    for index, decision in enumerate(decisions):
        try:
            if chronicle.corrects_world(states[-1], decision):
                raise Refusal("A Chronicle starts with its winner.")
            states.append(chronicle.decide(states[-1], decision).state)
        except Refusal as refusal:
            raise Refusal(f"decisions[{index}] can't be made again. {refusal}") from None
    return states


def unfinished(game: Game, secret: str, journal: Journal) -> list[State]:
    states = replay(game, secret, journal.standing)
    if states[-1].step == FINISHED:
        raise Refusal("cursor must come before the last decision of step 8")
    return states


def corrected(game: Game, secret: str, decision: Decision) -> tuple[Game, tuple[Event, ...]]:
    """A correction that changes nothing is not recorded."""
    world, events = chronicle.correct(game.world, secret, decision)
    if world == game.world:
        return game, events
    past = game.corrections or Corrections(game.world, ())
    past = evolve(past, decisions=(*past.decisions, decision))
    return evolve(game, world=world, corrections=past), events


def without_last_correction(game: Game, secret: str) -> Game:
    assert game.corrections is not None
    earlier = evolve(game, world=game.corrections.original, corrections=None)
    for decision in game.corrections.decisions[:-1]:
        earlier, _ = corrected(earlier, secret, decision)
    return earlier


def corrected_again(game: Game, secret: str, made: Corrections) -> tuple[Game, list[Decision]]:
    """For a Chronicle that was finished anew. Also returns the corrections that are left out:
    those to a part of the world that has come out differently."""
    old, differs = made.original, _parts_that_differ(made.original, game.world)
    left_out = []
    for decision in made.decisions:
        try:
            before, (old, _) = old, chronicle.correct(old, secret, decision)
            touched = _parts_that_differ(before, old)
            if decision.topic in SETTINGS or touched.isdisjoint(differs):
                game, _ = corrected(game, secret, decision)
                continue
            differs |= touched  # later corrections may build on this one
        except Refusal:
            pass
        left_out.append(decision)
    return game, left_out


def _parts_that_differ(one: World, other: World) -> set[str | int]:
    """Fields by their names, and the map by its slots."""
    names = (name for name in fields_dict(World) if name != "map")
    return {
        *(name for name in names if getattr(one, name) != getattr(other, name)),
        *(slot for slot in SLOTS if one.site(slot) != other.site(slot)),
    }


def redone(game: Game, secret: str, decisions: Sequence[Decision]) -> tuple[Game, State]:
    """The game with the corrections that come before the winner, and the state after the rest."""
    first = next((i for i, each in enumerate(decisions) if each.topic is topics.WINNER), 0)
    for decision in decisions[:first]:
        game, _ = corrected(game, secret, decision)
    return game, replay(game, secret, decisions[first:])[-1]
