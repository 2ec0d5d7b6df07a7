"""Keeping the place in the setup's checklist, so that it resumes after a restart."""

from attrs import evolve

from chronicle_tui.campaigns.reading import SETUP
from chronicle_tui.storage.records import Chore
from chronicle_tui.ui.flows.host import Host


async def keep_place(host: Host, ticked: int | None) -> None:
    session = host.session
    if ticked is not None and not session.campaign.read_only:
        session.campaign.put(evolve(session.journal, chore=Chore(SETUP, ticked)))
