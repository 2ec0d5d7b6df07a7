"""The base game. This lists its parts, and `core/ruleset.py` says what each is for."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from chronicle_tui.core import ruleset
from chronicle_tui.core.oath.terms import Board, Oath
from chronicle_tui.rulesets.base import order

if TYPE_CHECKING:
    from chronicle_tui.core.decisions import Decision
    from chronicle_tui.core.questions import Question
    from chronicle_tui.core.revising import Record
    from chronicle_tui.core.schema import Schema
    from chronicle_tui.rulesets.base.checklists.table import Table
    from chronicle_tui.rulesets.base.state import State


SIX_BOARDS = (Board.CHANCELLOR, Board.RED, Board.BLUE, Board.WHITE, Board.YELLOW, Board.BLACK)


class BaseGame(ruleset.Ruleset):
    name, finished, boards = "base", order.FINISHED, SIX_BOARDS
    goals = {
        Oath.SUPREMACY: ("rules the most sites", "has the most relics and banners in the Empire"),
        Oath.PEOPLE: ("holds the People's Favor", "holds the Darkest Secret"),
        Oath.PROTECTION: ("holds the most relics and banners", "holds the People's Favor"),
        Oath.DEVOTION: ("holds the Darkest Secret", "holds the Grand Scepter"),
    }
    goals_in_short = {
        Oath.SUPREMACY: ("Most sites", "Relics + banners"),
        Oath.PEOPLE: ("People's Favor", "Darkest Secret"),
        Oath.PROTECTION: ("Relics + banners", "People's Favor"),
        Oath.DEVOTION: ("Darkest Secret", "Grand Scepter"),
    }

    @cached_property
    def state(self) -> type[State]:
        from chronicle_tui.rulesets.base.state import State

        return State

    @cached_property
    def table(self) -> type[Table]:
        from chronicle_tui.rulesets.base.checklists.table import Table

        return Table

    @cached_property
    def steps(self) -> Sequence[ruleset.Step]:
        from chronicle_tui.rulesets.base.steps import STEPS

        return STEPS

    def corrections(self, state: State) -> Iterator[Question]:
        from chronicle_tui.rulesets.base.corrections import available

        return available(state)

    @cached_property
    def box(self) -> ruleset.Box:
        from chronicle_tui.rulesets.base import box

        return box

    @cached_property
    def subjects(self) -> ruleset.Subjects:
        from chronicle_tui.rulesets.base import subjects

        return subjects

    @cached_property
    def secrecy(self) -> ruleset.Secrecy:
        from chronicle_tui.rulesets.base import secrecy

        return secrecy

    @cached_property
    def previews(self) -> ruleset.Previews:
        from chronicle_tui.rulesets.base import previews

        return previews

    @cached_property
    def checklists(self) -> ruleset.Checklists:
        from chronicle_tui.rulesets.base import checklists

        return checklists

    @cached_property
    def sheet(self) -> ruleset.SheetLines:
        from chronicle_tui.rulesets.base import sheet

        return sheet

    @cached_property
    def reports(self) -> ruleset.Reports:
        from chronicle_tui.rulesets.base.words import reports

        return reports

    @cached_property
    def descriptions(self) -> ruleset.Descriptions:
        from chronicle_tui.rulesets.base.words import descriptions

        return descriptions

    @cached_property
    def history(self) -> ruleset.History:
        from chronicle_tui.rulesets.base import history

        return history

    @cached_property
    def results(self) -> ruleset.Results:
        from chronicle_tui.rulesets.base import results

        return results

    @cached_property
    def schema(self) -> Schema:
        from chronicle_tui.rulesets.base.saves.schema import SCHEMA

        return SCHEMA

    @cached_property
    def seeds(self) -> ruleset.Seeds:
        from chronicle_tui.rulesets.base import seeds

        return seeds

    @cached_property
    def dealing(self) -> ruleset.Dealing:
        from chronicle_tui.rulesets.base import box_list

        return box_list

    def replayed(self, record: Record, decisions: Iterable[Decision]) -> Record:
        from chronicle_tui.rulesets.base.saves.old_answers import replayed

        return replayed(record, decisions)


RULESET: ruleset.Ruleset = BaseGame()
