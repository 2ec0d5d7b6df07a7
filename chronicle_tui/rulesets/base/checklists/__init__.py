"""What hands do with the cardboard, one action at a time.

There is one list for every case: the moves from the table as it stands to the record's goal. On a
table that is level with the record, those are a step's own checklist.
"""

from collections.abc import Sequence
from functools import reduce
from itertools import groupby

from attrs import evolve, frozen

from chronicle_tui.core.english import listed
from chronicle_tui.core.moves import Action, Moves
from chronicle_tui.rulesets.base.checklists import cards, making_way, players, relics, setup, sites
from chronicle_tui.rulesets.base.checklists.goal import Goal, as_told
from chronicle_tui.rulesets.base.checklists.picture import picture
from chronicle_tui.rulesets.base.checklists.table import Table
from chronicle_tui.rulesets.base.scene import Scene

# The map is served before step 4, since a card returned at random could be one that it needs.
IN_ORDER = (
    making_way.take_back,
    relics.take_back,
    cards.take_back_removed,
    players.vow,
    players.flip_boards,
    sites.clean_map,
    cards.add,
    cards.remove,
    relics.clean_up,
    sites.pack,
    cards.rebuild,
    setup.bring_up_to_date,
)


def moves(table: Table, goal: Goal) -> Moves:
    made = Moves(table, goal)
    for part in IN_ORDER:
        part(made)
    return made


def level(game: int, goal: Goal) -> Table:
    """The table of a group that has done all that the record says."""
    return moves(Table(game, lost=goal.lost), goal).table


@frozen
class Work:
    """A list of moves that hands are some way through."""

    goal: Goal
    actions: tuple[Action, ...]
    tables: tuple[Table, ...]  # before each action, and after the last
    ticked: int

    @classmethod
    def of(cls, table: Table, goal: Goal, since: Table | None = None) -> "Work":
        """`since` is where the list began, so that what is ticked stays on it."""
        table, made = as_told(table, goal), moves(since or table, goal)
        if table not in made.tables:
            made = moves(table, goal)
        return cls(goal, tuple(made.actions), tuple(made.tables), made.tables.index(table))

    @property
    def left(self) -> tuple[Action, ...]:
        return self.actions[self.ticked :]

    def scene(self, ticked: int) -> Scene:
        return picture(self.tables[ticked], self.goal)

    def waits_for(self, index: int) -> Action | None:
        """The first move that must be made before this one. Other hands' moves need not be."""
        action = self.actions[index]
        for each in self.actions[self.ticked : index]:
            pool_needs_it = each.step == 3 and action.step >= 5
            if each.hands is action.hands or not (each.step and action.step) or pool_needs_it:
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
        effect=lambda table: reduce(lambda so_far, each: each.effect(so_far), parts, table),
    )
