"""The moves that hands owe, as one list at a time, and what they find out on the way."""

from collections.abc import Callable, Sized

from attrs import evolve

from chronicle_tui.campaigns.session import Session, commits, old_formats
from chronicle_tui.campaigns.session.commits import Revised
from chronicle_tui.core import chronicle, subjects, view
from chronicle_tui.core.decisions import Decision, Topic
from chronicle_tui.core.english import plural
from chronicle_tui.core.game import Outcome
from chronicle_tui.core.moves import Action, level
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.oath.sites import ABSENT
from chronicle_tui.core.questions import Confirm, Question
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.revising import Reach, Record
from chronicle_tui.core.values import frozen
from chronicle_tui.core.work import Work
from chronicle_tui.words.seats import with_names


@frozen
class Finding:
    """A question that hands answer at one of the moves."""

    question: Question
    unsure: bool  # the record has nothing to expect, so Enter stops here


@frozen
class Owed:
    """What the page of moves is given."""

    game: int
    actions: tuple[Action, ...]
    scene: Callable[[int], Scene]  # after so many of them
    ticked: int
    findings: dict[int, Finding]  # by the action's place in the list
    seated: Outcome
    whole: bool = False  # a Chronicle's own work, the quick way


def sentences(session: Session) -> list[str]:
    older = session.journal.older
    old = [Action(m.text, m.detail) for m in older.moves[older.moves_ticked :]] if older else []
    told = [(old, session.at_hand.game)] if old else []
    owed = [*told, *((list(work.left), work.tables[0].game) for work in session.tables.owed())]
    return [
        with_names(each.line, each.among(_seated(session, game)))
        for actions, game in owed
        for each in actions
    ]


def summary(owed: Sized) -> str:
    return f"Hands owe {plural(len(owed), 'move')} to bring the table to the record."


def leads(session: Session) -> bool:
    """Whether moves come before the next answer. The quick way saves its own for the end."""
    if session.journal.older:
        return True
    for work in session.tables.owed():
        saved_up = session.quick and work.tables[0].game == session.number
        if any(not (saved_up and action.step) for action in work.left):
            return True
    return False


def _seated(session: Session, game: int) -> Outcome:
    """It has no winner, since the moves may speak of two."""
    return Outcome(story=session.story(game))


def at_hand(session: Session) -> Work | None:
    work = next(session.tables.owed(), None)
    return work.brief() if work and _is_whole(session, work) else work


def _is_whole(session: Session, work: Work) -> bool:
    """The quick way's page runs to the end of a Chronicle that hands have never finished."""
    first, last = work.tables[0], work.tables[-1]
    return session.quick and last.finished and not first.finished


def shown(session: Session, spoilers: bool) -> Owed | None:
    if older := session.journal.older:
        scene, game = session.scene(spoilers=False), session.number - (not session.begun)
        absent = type(scene.map[0])(ABSENT)
        maps = (tuple(site or absent for site in move.map) or scene.map for move in older.moves)
        scenes = (*(evolve(scene, map=each) for each in maps), scene)
        actions = tuple(Action(m.text, m.detail, m.take, m.put, m.at) for m in older.moves)
        return Owed(
            game, actions, scenes.__getitem__, older.moves_ticked, {}, _seated(session, game)
        )
    work = at_hand(session)
    if work is None:
        return None
    game = work.tables[0].game
    asking = ((n, each.asks) for n, each in enumerate(work.actions) if each.asks)
    findings = {n: f for n, topic in asking if (f := _finding(session, game, topic, spoilers))}
    whole = _is_whole(session, work)
    return Owed(
        game, work.actions, work.scene, work.ticked, findings, _seated(session, game), whole
    )


def _answered(session: Session, game: int, topic: Topic) -> tuple[Record, int] | None:
    if game not in (session.number, session.number - 1):
        return None
    record = session.record_of(game)
    places = (n for n, g in enumerate(record.given) if g.key[0] is topic and not g.correction)
    return next(((record, place) for place in places), None)


def _finding(session: Session, game: int, topic: Topic, spoilers: bool) -> Finding | None:
    if (answered := _answered(session, game, topic)) is None:
        return None
    record, place = answered
    state, given = record.states[place], record.given[place]
    asked = chronicle.ask(state)
    if asked is None or isinstance(asked, Confirm):
        return None
    unsure = given.about == subjects.AS_EXPECTED and bool(asked.unforeseen or asked.unsure)
    asked = evolve(asked, default=given.decision.answer, unsure=asked.unsure if unsure else "")
    return Finding(view.question(asked, (), spoilers), unsure)


def found(session: Session, game: int, decision: Decision) -> list[str]:
    """Hands have found something other than what the record has, which does the move that asked.
    Returns any warnings."""
    answered = _answered(session, game, decision.topic)
    assert answered is not None
    record, place = answered
    state, wanted = record.states[place], list(record.given)
    chronicle.write_down(state, decision)  # which refuses what is not legal
    wanted[place] = subjects.given_in(state, chronicle.ask(state), decision)
    fresh = record.without_earlier(decision.key)
    revised = session.work_out(fresh, wanted, Reach.AS_BEFORE, found=[decision])
    if not isinstance(revised, Revised):
        raise Refusal("That changes other answers too, so make it on the sheet: Ctrl+E.")
    unfound, since = session.tables.table(game).found, session.tables.since(game)
    with session.campaign.change():
        commits.commit(session, revised)
        # If that move is still the one at hand, it is ticked, so that the list keeps its place.
        table = session.tables.table(game)
        session.tables.keep(evolve(table, found=unfound), since)
        work = at_hand(session)
        if work and work.left and work.left[0].asks is decision.topic:
            tick(session, work.ticked + 1)
        else:
            session.tables.keep(table, since)
    return revised.doubts


def tick(session: Session, ticked: int) -> None:
    if session.journal.older:
        old_formats.tick(session, ticked)
    elif work := at_hand(session):
        session.tables.keep(work.tables[ticked], since=work.tables[0])


def tick_early(session: Session, index: int) -> None:
    """One move, ahead of other hands' moves. It then leaves the list."""
    work = at_hand(session)
    assert work is not None
    if first := work.waits_for(index):
        raise Refusal(f"That waits for an earlier move: {first.text}.")
    session.tables.keep(work.actions[index].effect(work.tables[work.ticked]))


def finish(session: Session) -> bool:
    """Hands have made all the moves of the list. Returns whether those took a setup back."""
    if session.journal.older:
        old_formats.drop(session)
    elif work := at_hand(session):
        first, last = work.tables[0], work.tables[-1]
        session.tables.keep(last)
        return first != first.without_setup() and last == last.without_setup()
    return False


def already_matches(session: Session) -> None:
    """No piece had to move, so nothing is lost to a shuffle either."""
    with session.campaign.change():
        old_formats.drop(session)
        for work in list(session.tables.owed()):
            game, goal = work.tables[0].game, work.goal
            keeps_its_place = goal.next_game or goal.open_step is not None
            table = work.tables[-1] if keeps_its_place else level(game, goal)
            session.tables.keep(evolve(table, lost=work.tables[work.ticked].lost))
            if game in (session.number, session.number - 1):
                record = session.record_of(game)
                revised = session.revised(record, record.given, Reach.EXACTLY)
                commits.save(session, revised)
