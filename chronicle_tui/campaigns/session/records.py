"""Between saves and the core: a Chronicle's record from its files, and back into them."""

from collections.abc import Iterable

from attrs import evolve

from chronicle_tui.core import chronicle
from chronicle_tui.core.chance import Chance
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.game import Corrections, Game, Story, next_game
from chronicle_tui.core.oath.losses import Losses
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.revising import Record
from chronicle_tui.core.state import State
from chronicle_tui.storage.records import Head, Journal


def _replayed(head: Head, game: Game, lost: Losses, decisions: Iterable[Decision]) -> Record:
    first = chronicle.begin(game.world, head.secret_of(game.number), game.usual_players)
    record = Record((chronicle.losing(first, lost),), head.secret_of(game.number + 1))
    return record.ruleset.replayed(record, decisions)


def unfinished(head: Head, game: Game, journal: Journal) -> Record:
    record = _replayed(head, game, journal.lost, journal.decisions)
    if record.finished:
        raise Refusal(f"decisions must stop before the last of step {len(game.ruleset.steps) - 1}")
    parked = (*record.parked, *journal.parked)
    begun = record.giving(journal.begun) if journal.begun else None
    return evolve(record, parked=parked, begun=begun)


def finished(head: Head, game: Game, before: Game | None) -> Record:
    """Of the Chronicle that made this game. Without the game `before`, it has only the corrections
    since. Its results are the saved ones, until one of its answers changes."""
    world, done = game.corrections.original if game.corrections else game.world, game.chronicle
    last = evolve(
        chronicle.begin(world, ""), chance=Chance("", game.number - 1), step=game.ruleset.finished
    )
    record = Record((last,), head.secret_of(game.number))
    if done and before:
        record = _replayed(head, before, done.lost, done.decisions)
        if not record.finished:
            raise Refusal("Its answers don't reach the end of its last step.")
        last = record.now
    if done:
        last = evolve(last, world=world, pages=done.pages, lost=done.lost)
    record = evolve(record, states=(*record.states[:-1], last), parked=game.parked)
    for decision in game.corrections.decisions if game.corrections else ():
        record = record.then(decision)
    return record


def chronicle_end(record: Record) -> State:
    return next(state for state in record.states if state.finished)


def as_game(record: Record, before: Game, story: Story, notes: tuple[str, ...]) -> Game:
    """The game that a finished record sets up."""
    return corrected(next_game(before, chronicle_end(record), story, notes), record)


def corrected(game: Game, record: Record) -> Game:
    made = tuple(each.decision for each in record.given if record.follows_the_end(each))
    corrections = Corrections(chronicle_end(record).world, made) if made else None
    return evolve(game, world=record.now.world, corrections=corrections, parked=record.parked)


def as_journal(journal: Journal, record: Record) -> Journal:
    return evolve(
        journal,
        decisions=record.now.decisions,
        parked=record.parked,
        lost=record.now.lost,
        begun=record.at_work_on,
    )
