"""A list of moves that hands are some way through."""

from collections.abc import Sequence
from functools import reduce
from itertools import groupby

from attrs import evolve

from chronicle_tui.core.english import listed
from chronicle_tui.core.moves import Action, moves
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.table import Goal, Table
from chronicle_tui.core.values import frozen


@frozen
class Work:
    goal: Goal
    actions: tuple[Action, ...]
    tables: tuple[Table, ...]  # before each action, and after the last
    ticked: int

    @classmethod
    def of(cls, table: Table, goal: Goal, since: Table | None = None) -> "Work":
        """`since` is where the list began, so that what is ticked stays on it."""
        table = goal.scene.ruleset.checklists.as_told(table, goal)
        made = moves(since or table, goal)
        if table not in made.tables:
            made = moves(table, goal)
        return cls(goal, tuple(made.actions), tuple(made.tables), made.tables.index(table))

    @property
    def left(self) -> tuple[Action, ...]:
        return self.actions[self.ticked :]

    def scene(self, ticked: int) -> Scene:
        return self.goal.scene.ruleset.checklists.picture(self.tables[ticked], self.goal)

    def waits_for(self, index: int) -> Action | None:
        """The first move that must be made before this one. Other hands' moves need not be."""
        action, steps = self.actions[index], self.goal.scene.ruleset.steps
        for each in self.actions[self.ticked : index]:
            if not (each.step and action.step) or each.hands == action.hands:
                return each
            if action.step < len(steps) and each.step in steps[action.step].after:
                return each
        return None

    def owed(self) -> "Work":
        """Less the moves at its end that the open step's own screen leads."""
        ends = (n for n, each in enumerate(self.actions, 1) if each.step != self.goal.open_step)
        end = max(self.ticked, *ends, 0)
        return evolve(self, actions=self.actions[:end], tables=self.tables[: end + 1])

    def brief(self) -> "Work":
        """For a group that knows the steps, like moves share a line, unless only some are made."""
        actions: list[Action] = []
        tables, done, ticked = [self.tables[0]], 0, 0
        for _, run in groupby(self.actions, lambda each: each.gist[0] if each.gist else object()):
            parts = list(run)
            whole = parts[0].gist and not done < self.ticked < done + len(parts)
            for line in [parts] if whole else [[each] for each in parts]:
                done += len(line)
                ticked += done <= self.ticked
                actions.append(_joined(line) if whole else line[0])
                tables.append(self.tables[done])
        return Work(self.goal, tuple(actions), tuple(tables), ticked)


def _joined(parts: Sequence[Action]) -> Action:
    gists, details = [each.gist for each in parts if each.gist], {each.detail for each in parts}
    return Action(
        gists[0][0].format(listed(item for _, item in gists)),
        parts[0].detail if len(details) == 1 else "",
        take=tuple(place for each in parts for place in each.take),
        put=tuple(place for each in parts for place in each.put),
        at=tuple(place for each in parts for place in each.at),
        asks=next((each.asks for each in parts if each.asks), None),
        step=parts[0].step,
        hands=parts[0].hands,
        effect=lambda table: reduce(lambda so_far, each: each.effect(so_far), parts, table),
    )
