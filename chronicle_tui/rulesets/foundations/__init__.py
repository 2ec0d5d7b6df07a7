"""New Foundations. This lists its parts, and `core/ruleset.py` says what each is for."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from chronicle_tui.core import ruleset
from chronicle_tui.core.oath.terms import Board, Boards, Oath
from chronicle_tui.rulesets.foundations import order

if TYPE_CHECKING:
    from chronicle_tui.core.questions import Question
    from chronicle_tui.core.schema import Schema
    from chronicle_tui.rulesets.foundations.checklists.table import Table
    from chronicle_tui.rulesets.foundations.state import State


LINEAGES: Boards = tuple(board for board in Board if board is not Board.CHANCELLOR)


class NewFoundations(ruleset.Ruleset):
    name, finished, boards = "foundations", order.FINISHED, LINEAGES
    goals = {
        Oath.SUPREMACY: ("rules the most sites", "has the most relics in the Empire"),
        Oath.PEOPLE: ("holds the People's Favor", "holds the Darkest Secret"),
        Oath.PROTECTION: ("holds the most relics", "holds the People's Favor"),
        Oath.DEVOTION: ("holds the Darkest Secret", "holds the Grand Scepter"),
    }
    goals_in_short = {
        Oath.SUPREMACY: ("Most sites", "Most relics"),
        Oath.PEOPLE: ("People's Favor", "Darkest Secret"),
        Oath.PROTECTION: ("Most relics", "People's Favor"),
        Oath.DEVOTION: ("Darkest Secret", "Grand Scepter"),
    }

    @cached_property
    def state(self) -> type[State]:
        from chronicle_tui.rulesets.foundations.state import State

        return State

    @cached_property
    def table(self) -> type[Table]:
        from chronicle_tui.rulesets.foundations.checklists.table import Table

        return Table

    @cached_property
    def steps(self) -> Sequence[ruleset.Step]:
        from chronicle_tui.rulesets.foundations.tasks import STEPS

        return STEPS

    def corrections(self, state: State) -> Iterator[Question]:
        from chronicle_tui.rulesets.foundations.corrections import available

        return available(state)

    @cached_property
    def box(self) -> ruleset.Box:
        from chronicle_tui.rulesets.foundations import box

        return box

    @cached_property
    def subjects(self) -> ruleset.Subjects:
        from chronicle_tui.rulesets.foundations import subjects

        return subjects

    @cached_property
    def secrecy(self) -> ruleset.Secrecy:
        from chronicle_tui.rulesets.foundations import secrecy

        return secrecy

    @cached_property
    def previews(self) -> ruleset.Previews:
        from chronicle_tui.rulesets.foundations import previews

        return previews

    @cached_property
    def checklists(self) -> ruleset.Checklists:
        from chronicle_tui.rulesets.foundations import checklists

        return checklists

    @cached_property
    def sheet(self) -> ruleset.SheetLines:
        from chronicle_tui.rulesets.foundations import sheet

        return sheet

    @cached_property
    def reports(self) -> ruleset.Reports:
        from chronicle_tui.rulesets.foundations.words import reports

        return reports

    @cached_property
    def descriptions(self) -> ruleset.Descriptions:
        from chronicle_tui.rulesets.foundations.words import descriptions

        return descriptions

    @cached_property
    def history(self) -> ruleset.History:
        from chronicle_tui.rulesets.foundations import history

        return history

    @cached_property
    def results(self) -> ruleset.Results:
        from chronicle_tui.rulesets.foundations import results

        return results

    @cached_property
    def strings(self) -> ruleset.Strings:
        from chronicle_tui.rulesets.foundations import strings

        return strings

    @cached_property
    def schema(self) -> Schema:
        from chronicle_tui.rulesets.foundations.saves import SCHEMA

        return SCHEMA


RULESET: ruleset.Ruleset = NewFoundations()
