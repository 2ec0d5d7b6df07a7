"""Telling the table what hands have done."""

from chronicle_tui.campaigns import owing
from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.ui.flows.host import Host


async def resume(host: Host) -> None:
    host.go_on(host.session.number)


async def tick(host: Host, ticked: int) -> None:
    owing.tick(host.session, ticked)


async def tick_early(host: Host, index: int) -> None:
    owing.tick_early(host.session, index)
    host.reload()


async def found(host: Host, game: int, decision: Decision) -> None:
    doubts = owing.found(host.session, game, decision)
    if owing.shown(host.session, host.spoilers):
        host.reload()
    else:
        await resume(host)
    if doubts:
        host.tell("\n".join(doubts), alarm=True)


async def finish(host: Host, whole: bool) -> None:
    owing.finish(host.session)
    if whole and not host.session.begun:
        host.close_with_the_story()
    await resume(host)


async def already_matches(host: Host) -> None:
    owing.already_matches(host.session)
    await resume(host)


async def tick_setup(host: Host, ticked: int) -> None:
    if not host.session.campaign.read_only:
        host.session.tables.tick_setup(ticked)


async def tick_lid(host: Host, ticked: int | None) -> None:
    if not host.session.campaign.read_only:
        host.session.tables.tick_lid(ticked)
