"""A table, and a list of moves that hands are some way through."""

from attrs import evolve

from chronicle_tui.core import chronicle, view
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.moves import Action, does
from chronicle_tui.core.oath.losses import Losses
from chronicle_tui.core.oath.terms import Suit
from chronicle_tui.core.work import Work
from chronicle_tui.rulesets.base import order, topics
from chronicle_tui.rulesets.base.checklists.table import Job, Table
from tests.support.readers import WORLDS

GOAL = view.goal(chronicle.begin(WORLDS[0], "a"), None, spoilers=False)
JOBS = tuple(Job)


def work(*actions, ticked=0, open_step=None):
    """Each action does a job of its own."""
    actions = tuple(
        evolve(each, effect=does(job)) for each, job in zip(actions, JOBS, strict=False)
    )
    tables = tuple(Table(1).doing(*JOBS[:n]) for n in range(len(actions) + 1))
    return Work(evolve(GOAL, open_step=open_step), actions, tables, ticked)


def test_losses_add_up_and_what_was_put_back_twice_counts_twice():
    first = Losses((3,), (Suit.ORDER,), True, False, (2,), (4,))
    second = Losses((1, 3), (Suit.ARCANE,), False, True, (2, 1), (4,))
    both = Losses((1, 3), (Suit.ARCANE, Suit.ORDER), True, True, (1, 2, 2), (4, 4))
    for one, other in ((first, second), (second, first)):
        assert Table(1).losing(one).losing(other) == Table(1, lost=both)


def test_a_finding_takes_the_place_of_the_last_on_its_topic():
    six, five = (Decision(topics.REMOVE, (count,)) for count in (6, 5))
    count = Decision(topics.REBUILD, (54,))
    table = Table(1).finding(six, count).finding(five)
    assert table == Table(1).finding(five).finding(count) == Table(1, found=(count, five))


def test_only_what_was_set_up_has_to_make_way():
    table = Table(1).doing(Job.MAP_OUT, Job.GOAL_OUT).lifting(Job.MAP_OUT, Job.PAWNS_OUT)
    assert table == Table(1, (Job.GOAL_OUT,), lifted=(Job.MAP_OUT,))
    assert table.lifting(Job.GOAL_OUT).lifted == (Job.GOAL_OUT, Job.MAP_OUT)


def test_a_move_waits_for_its_own_hands_for_a_put_back_and_for_steps_that_it_needs():
    def waits(first, second, ticked=0):
        both = work(Action("A", **first), Action("B", **second), ticked=ticked)
        return both.waits_for(1) == both.actions[0]

    steps = GOAL.scene.ruleset.steps
    needing = next(n for n, step in enumerate(steps) if step.after)
    vow, later = {"step": 1, "hands": "Map"}, {"step": 2, "hands": "Cards"}
    assert not waits(vow, later) and not waits(vow, later | {"step": order.FINISHED})
    assert waits(vow, vow) and not waits(vow, vow, ticked=1)
    assert waits(vow | {"step": 0}, later) and waits(vow, later | {"step": 0})
    assert waits(vow | {"step": steps[needing].after[0]}, later | {"step": needing})


def test_the_open_steps_own_moves_are_owed_only_before_others_or_once_ticked():
    def owed(*steps, ticked=0):
        left = work(*(Action("A", step=each) for each in steps), ticked=ticked, open_step=3).owed()
        assert len(left.tables) == len(left.actions) + 1
        return len(left.actions)

    assert (owed(3, 0, 3, 3), owed(3, 3), owed(0, 3, 3, ticked=2)) == (2, 0, 2)


def test_like_moves_share_a_line_unless_only_some_are_made():
    def put(slot, detail, **more):
        places = {"take": (slot,), "put": (slot + 2,), "at": (slot + 4,)}
        gist = "Put {} away", f"card {slot}"
        return Action(f"Put {slot}", detail, gist=gist, step=4, hands="Cards", **places, **more)

    actions = (Action("A"), Action("B"), put(1, "Gently."), put(2, "Gently.", asks=topics.DRAW))
    briefs = [work(*actions, Action("C"), ticked=ticked).brief() for ticked in range(6)]
    assert [(len(each.actions), each.ticked) for each in briefs] == [
        *((4, 0), (4, 1), (4, 2), (5, 3), (4, 3), (4, 4))
    ]
    brief = briefs[0]
    line = brief.actions[2]
    assert line == Action(
        "Put card 1 and card 2 away", "Gently.", (1, 2), (3, 4), (5, 6), asks=topics.DRAW
    )
    assert (line.step, line.hands, brief.goal) == (4, "Cards", GOAL)
    assert [len(table.done) for table in brief.tables] == [0, 1, 2, 4, 5]
    assert line.effect(brief.tables[2]) == brief.tables[3]
    unlike = work(put(1, "Gently."), put(2, "Firmly.")).brief().actions[0]
    assert (unlike.detail, unlike.asks) == ("", None)
