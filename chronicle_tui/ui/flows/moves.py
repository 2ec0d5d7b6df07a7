"""Telling the table what hands have done."""

from chronicle_tui.campaigns.session import owed_moves
from chronicle_tui.core.decisions import Decision
from chronicle_tui.ui.flows.host import Host


async def resume(host: Host) -> None:
    host.routes.go_on(host.session.number)


async def tick(host: Host, ticked: int) -> None:
    owed_moves.tick(host.session, ticked)


async def tick_early(host: Host, index: int) -> None:
    owed_moves.tick_early(host.session, index)
    host.routes.reload()


async def found(host: Host, game: int, decision: Decision) -> None:
    doubts = owed_moves.found(host.session, game, decision)
    if owed_moves.shown(host.session, host.spoilers):
        host.routes.reload()
    else:
        await resume(host)
    if doubts:
        host.tell("\n".join(doubts), alarm=True)


async def finish(host: Host, whole: bool) -> None:
    set_down = owed_moves.finish(host.session) and not host.session.begun
    if whole and not host.session.begun:
        host.routes.close_with_the_story()
    elif set_down:
        host.routes.stop_playing()
    await resume(host)
    if set_down:
        host.tell("The setup has been taken back, so it is to be done again.")


async def already_matches(host: Host) -> None:
    owed_moves.already_matches(host.session)
    await resume(host)


async def tick_setup(host: Host, ticked: int) -> None:
    if not host.session.campaign.read_only:
        host.session.tables.tick_setup(ticked)


async def tick_lid(host: Host, ticked: int | None) -> None:
    if not host.session.campaign.read_only:
        host.session.tables.tick_lid(ticked)
