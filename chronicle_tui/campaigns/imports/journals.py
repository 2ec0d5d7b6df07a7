"""Journals in an import: two of one game made into one, or one overtaken by the next game."""

from collections.abc import Iterable, Iterator, Sequence

from attrs import evolve

from chronicle_tui.campaigns.session import records
from chronicle_tui.core.decisions import Decision, Key
from chronicle_tui.core.game import Game, Recalled
from chronicle_tui.core.play import Play
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.revising import parked
from chronicle_tui.history import stories
from chronicle_tui.storage.kept import Kept
from chronicle_tui.storage.records import Head, Journal


def begins_with(whole: Sequence[Decision], start: Sequence[Decision]) -> bool:
    return whole[: len(start)] == start


def noted(game: Game, notes: Iterable[str]) -> Game:
    """With these among its Chronicle's notes."""
    assert game.chronicle is not None
    more = (note for note in notes if note not in game.chronicle.notes)
    return evolve(game, chronicle=evolve(game.chronicle, notes=(*game.chronicle.notes, *more)))


def closed(
    journal: Journal, after: Game, first: bool, whose: str = "The"
) -> tuple[Game, list[str]]:
    """The next game takes over the journal's story. With `first`, the journal's words stand."""
    both = (journal.story, after.previous.story) if first else (after.previous.story, journal.story)
    story, warnings = stories.merged(*both, journal.game)
    warnings += _against_memory(story.recalled, after)
    players = after.previous.players or journal.seats
    after = evolve(after, previous=evolve(after.previous, story=story, players=players))
    if after.chronicle and begins_with(after.chronicle.decisions, journal.furthest):
        after = noted(after, journal.notes)
    elif journal.furthest or journal.notes:
        warnings.append(f"{whose} unfinished Chronicle of game {journal.game} is left behind.")
    if journal.waiting or any(each.step == after.ruleset.finished for each in journal.parked):
        warnings.append(f"{whose} corrections to the undone game {after.number} are left behind.")
    return after, warnings


def _against_memory(said: Recalled, after: Game) -> Iterator[str]:
    """A world's oath is a fact. Who won is the group's to say."""
    game, oath, winner = after.number - 1, after.world.oath, after.previous.winner
    if said.oath not in (None, oath):
        yield f"Game {game}: the oath vowed was remembered as {said.oath}, and is now {oath}."
    if winner and said.winner not in (None, winner):
        yield f"Game {game}: the winner stays {said.winner}, though the import has {winner}."


def in_a_gap(journal: Journal) -> list[str]:
    """For a game that a later one has overtaken, though not the next."""
    left = f"The unfinished Chronicle of game {journal.game} is left behind."
    return [left] if journal.furthest else []


def merged(
    ours: Journal, theirs: Journal, game: Game | None, our_head: Head, their_head: Head
) -> tuple[Journal, list[str]]:
    """The answers are theirs if they go on from ours. `game` is None while it is undone."""
    if theirs == Journal(ours.game):
        return ours, []
    story, warnings = stories.merged(ours.story, theirs.story, ours.game)
    level = theirs.decisions == ours.decisions
    goes_on = begins_with(theirs.decisions, ours.decisions) and not (level and ours.undone)
    same_deal = our_head.secret_of(ours.game) == their_head.secret_of(ours.game)
    if goes_on and (same_deal or not ours.decisions) and _fits(theirs, game, their_head):
        journal, other = theirs, ours
    else:
        journal, other = ours, theirs
        if not begins_with(ours.furthest, theirs.furthest):
            warnings.append(
                f"The export's unfinished Chronicle of game {ours.game} is not taken, since it "
                "doesn't go on from the record here. Its answers are offered where they fit."
            )
    if level:  # the box is here, so what its hands have done counts first
        at_work = ours if ours.tables or ours.older else theirs
        journal = evolve(journal.taking_over(at_work), begun=at_work.begun, done=journal.done)
    if theirs.waiting and ours.waiting not in (None, theirs.waiting):
        warnings.append(f"The export's corrections to the undone game {ours.game} are not taken.")
    unused = (each for each in other.furthest if each not in journal.furthest)
    answered = {each.key for each in journal.decisions}
    drafts = _one_each((*ours.drafts, *theirs.drafts))
    journal = evolve(
        journal.noted(*other.notes),
        story=story,
        seated=ours.seated or theirs.seated,
        parked=parked((*journal.parked, *other.parked), ()),
        remembered=_one_each((*ours.remembered, *theirs.remembered, *unused)),
        drafts=tuple(each for each in drafts if each.key not in answered or each in journal.drafts),
        waiting=None if game else ours.waiting or theirs.waiting,
    )
    return journal, warnings


def further(ours: Play, theirs: Play, kept: Iterable[Kept]) -> Play:
    """The later round stands. Within one, a pause does, unless its note has been put away."""
    spent = {each.pause_note for each in kept if each.pause_note}

    def lateness(play: Play) -> tuple[int, ...]:
        return play.round, play.note not in spent, bool(play.pause), len(play.note)

    play = max(ours, theirs, key=lateness)
    return evolve(play, order=ours.order or theirs.order)


def _fits(journal: Journal, game: Game | None, head: Head) -> bool:
    try:
        if game:
            records.unfinished(head, game, journal)
    except Refusal:
        return False
    return True


def _one_each(decisions: Iterable[Decision]) -> tuple[Decision, ...]:
    """The first answer to each question."""
    first: dict[Key, Decision] = {}
    for decision in decisions:
        first.setdefault(decision.key, decision)
    return tuple(first.values())
