"""Undo's two halves together: the record, and the pieces that go back."""

from collections.abc import Callable
from functools import partial

from attrs import evolve, frozen

from chronicle_tui.campaigns import at_work
from chronicle_tui.campaigns.session import Session, Undo
from chronicle_tui.core import view
from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.engine.scene import Scene
from chronicle_tui.core.mending.standing import Standing
from chronicle_tui.core.pieces.terms import Suit
from chronicle_tui.core.record.game import Game
from chronicle_tui.words.hands.action import Action
from chronicle_tui.words.hands.putting_back import beyond_undoing, put_back


@frozen
class PutBack:
    """What an undo comes to. Nothing is saved until `undo` is called."""

    decisions: tuple[Decision, ...]
    corrections: tuple[Decision, ...]  # those of the decisions that nothing will ask again
    in_chronicle: bool  # False for a correction between games
    moves: tuple[Action, ...]
    now: Scene  # the table as they find it
    caveats: tuple[str, ...]  # what a shuffle keeps from going back
    undo: Callable[[], None]


def work_out(session: Session, step: int | None = None) -> PutBack:
    """Back by one decision, or to the start of a step."""
    plan, now = session.plan_undo(step), session.scene(spoilers=False)
    undo = partial(session.undo, plan)
    taken, told = _asked(plan.decisions) or plan.decisions, _asked(plan.corrections)
    record_only = PutBack(taken, told, bool(plan.states), (), now, (), undo)
    if not (plan.states and plan.states[0].world.table_deals):
        return record_only
    events = plan.events
    was = at_work.left_by_the_past(session, session.chronicle_so_far()[-1]).after(*events)
    if begun := at_work.begun(session, was):
        if _leaves_alone(plan, begun):
            return evolve(record_only, undo=partial(_undo_and_go_on, session, plan, begun))
        events, was = (*events, *begun.work.events), begun.standing
        now = begun.work.table(begun.ticked)
    then = view.game(Game(plan.states[-1].world), spoilers=False).world
    return evolve(
        record_only,
        moves=tuple(put_back(events, now, was, then)),
        now=now,
        caveats=tuple(beyond_undoing(was)),
        undo=partial(_undo, session, plan, was),
    )


def _asked(decisions: tuple[Decision, ...]) -> tuple[Decision, ...]:
    return tuple(each for each in decisions if each.topic not in topics.UNASKED)


def _leaves_alone(plan: Undo, begun: at_work.Begun) -> bool:
    """A correction made midway can be taken back without the work that is ticked."""
    if plan.corrections != plan.decisions or plan.states[-1].step != begun.work.step:
        return False
    work = at_work.work_for(plan.states[-1], begun.draft, begun.work.before)
    done, due = ([each.text for each in w.actions[: begun.ticked]] for w in (begun.work, work))
    return done == due


def _undo_and_go_on(session: Session, plan: Undo, begun: at_work.Begun) -> None:
    session.undo(plan)
    session.draft(begun.draft, begun.ticked, session.turn)


def _undo(session: Session, plan: Undo, was: Standing) -> None:
    states = plan.states
    # The app's own correction goes with the answer that it came before, and is made again later.
    while states[-1].decisions and states[-1].decisions[-1].topic in topics.UNASKED:
        states = states[:-1]
    session.undo(evolve(plan, states=states))
    if was.mixed:
        at_work.remember_mixing(session)
    if was.healed:
        at_work.remember_swap(session, Suit)
    else:
        at_work.remember_swap(session, was.added if was.mixed else ())
    sites = zip(session.state.world.sites(), was.sites, strict=True)
    lost = (slot for (slot, site), lying in sites if site.relics and lying.at is None)
    at_work.remember_lost_relics(session, lost)
    _forget_what_was_seen(session, was)


def _forget_what_was_seen(session: Session, was: Standing) -> None:
    """Sites will be dealt anew and cards counted anew, so the old answers are no defaults."""
    blanks: list[Decision] = []
    if was.dealt:
        blanks.append(Decision(topics.MAP, ()))
    if was.gathered:
        blanks.append(Decision(topics.REBUILD, ()))
    if blanks:
        keys = [blank.key for blank in blanks]
        others = (each for each in session.journal.drafts if each.key not in keys)
        session.campaign.put(evolve(session.journal, drafts=(*blanks, *others)))
        session.resume()
