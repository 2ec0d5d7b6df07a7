"""Finding the winner when round 8 has ended."""

from chronicle_tui.core.steps.round_eight import Clause, Verdict, first_clause
from chronicle_tui.ui.dialogs.menu import Menu
from chronicle_tui.ui.flows.host import Host
from chronicle_tui.words.labels import outcome_line


async def who_won(host: Host) -> None:
    clause: Clause | Verdict | None = first_clause()
    while isinstance(clause, Clause):
        clause = await host.ask(Menu("Round 8 is over", clause.answers, [clause.prompt]))
    if clause:
        for decision in clause:
            host.decide(decision)
        host.tell(outcome_line(host.session.number, host.session.view(host.spoilers).outcome))
