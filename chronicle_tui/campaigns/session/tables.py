"""The table beside the record: what hands have done, and so which moves they owe."""

from collections.abc import Container, Iterator
from typing import TYPE_CHECKING

from attrs import evolve

from chronicle_tui.core import view
from chronicle_tui.core.game import Story
from chronicle_tui.core.moves import Action, level
from chronicle_tui.core.revising import Record
from chronicle_tui.core.table import Goal, Table
from chronicle_tui.core.work import Work

if TYPE_CHECKING:
    from chronicle_tui.campaigns.session import Session


class Tables:
    """There is one for each game's Chronicle, and it lasts through the next game's setup. One that
    is not saved is level with its record."""

    def __init__(self, session: "Session") -> None:
        self.session, self.campaign = session, session.campaign

    def goal_of(self, record: Record) -> Goal:
        goal = view.goal(record.now, record.at_work_on, spoilers=False)
        return self._seated(goal, record.game + 1) if record.finished else goal

    def goal(self, game: int) -> Goal:
        if game == self.session.number:
            return self.goal_of(self.session.record)
        if game + 1 not in self.campaign.numbers:  # its game has been undone
            return self.session.ruleset.checklists.goal_of(self.session.scene(False), None, ())
        after = self.campaign.game(game + 1)
        return self._seated(view.goal_after(after, self.by_hand(game)), game + 1)

    def _seated(self, goal: Goal, game: int) -> Goal:
        seated = Story(names=self.campaign.story(game).names)
        return evolve(goal, seats=self.campaign.seats(game), seated=seated)

    def saved(self, game: int) -> Table | None:
        return next((each for each in self.session.journal.tables if each.game == game), None)

    def table(self, game: int) -> Table:
        saved, goal = self.saved(game), self.goal(game)
        return goal.scene.ruleset.checklists.as_told(saved, goal) if saved else level(game, goal)

    def since(self, game: int) -> Table | None:
        since = self.session.journal.since
        return since if since and since.game == game else None

    def by_hand(self, game: int) -> bool:
        number = next((n for n in (game, game + 1) if n in self.campaign.numbers), None)
        return number is None or self.campaign.game(number).world.table_deals

    def owed(self) -> Iterator[Work]:
        """A Chronicle that was undone whole is put back before any earlier one is touched."""
        first = self.session.number + self.session.begun

        def order(table: Table) -> tuple[bool, int]:
            return table.game < first, table.game if table.game < first else -table.game

        for table in sorted(self.session.journal.tables, key=order):
            if self.by_hand(table.game):
                work = Work.of(table, self.goal(table.game), self.since(table.game)).owed()
                if work.left or (work.actions and work.goal.open_step is None):
                    yield work

    def keep(self, table: Table, since: Table | None = None) -> None:
        journal = self.session.journal
        tables = tuple(each for each in journal.tables if each.game != table.game)
        if since or table != level(table.game, self.goal(table.game)):
            tables = (*tables, table)
        if (tables, since) != (journal.tables, journal.since):
            self.campaign.put(evolve(journal, tables=tables, since=since))

    def forget(self, games: Container[int]) -> None:
        journal = self.session.journal
        tables = tuple(each for each in journal.tables if each.game not in games)
        if tables != journal.tables:
            self.campaign.put(evolve(journal, tables=tables, since=None))

    # Between games

    def setup(self) -> list[Action]:
        goal = self.goal(self.session.number - 1)
        assert goal.next_game is not None
        named = bool(goal.seated.names)
        return self.session.ruleset.checklists.setup_actions(goal.next_game, goal.seats, named)

    def setup_ticked(self) -> int | None:
        table = self.saved(self.session.number - 1)
        if table is None or table == table.without_setup():
            return None
        done = (n for n, action in enumerate(self.setup(), 1) if action.effect(table) == table)
        return max(done, default=0)

    def tick_setup(self, ticked: int) -> None:
        table = self.table(self.session.number - 1).without_setup()
        for action in self.setup()[:ticked]:
            table = action.effect(table)
        self.keep(table)

    def lid_ticked(self) -> int | None:
        table = self.saved(self.session.number - 1)
        return table.lid if table else None

    def tick_lid(self, ticked: int | None) -> None:
        self.keep(evolve(self.table(self.session.number - 1), lid=ticked))
