"""Finding the winner when round 8 has ended."""

from chronicle_tui.rulesets.base.steps.round_eight import Clause, Verdict, first_clause
from chronicle_tui.ui.dialogs.menu import Menu
from chronicle_tui.ui.flows.host import Host
from chronicle_tui.words.labels import outcome_line
from chronicle_tui.words.seats import with_names


async def who_won(host: Host) -> None:
    seated = host.session.view(host.spoilers).outcome
    clause: Clause | Verdict | None = first_clause(host.session.campaign.seats(host.session.number))
    while isinstance(clause, Clause):
        answers = [(with_names(label, seated), leads_to) for label, leads_to in clause.answers]
        clause = await host.ask(Menu("Round 8 is over", answers, [clause.prompt]))
    if clause:
        for decision in clause:
            host.decide(decision)
        host.tell(outcome_line(host.session.number, host.session.view(host.spoilers).outcome))
