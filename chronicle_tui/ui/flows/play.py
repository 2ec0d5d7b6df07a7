"""Playing the game at hand: its rounds, and pausing it."""

from functools import partial

from chronicle_tui.campaigns import playing
from chronicle_tui.ui.flows.host import Host


async def begin(host: Host) -> None:
    if not host.session.campaign.read_only:
        playing.begin(host.session)
    host.routes.go_to_play()


async def leave(host: Host) -> None:
    if not host.session.campaign.read_only:
        playing.step_away(host.session)
    host.routes.go_home()


async def move_round(host: Host, by: int) -> None:
    playing.move_round(host.session, by)
    host.routes.reload()


async def pause(host: Host) -> None:
    from chronicle_tui.ui.dialogs.pause import Pausing

    session = host.session
    session.campaign.ensure_writable()
    journal = session.journal
    seats = journal.play.in_order(journal.seats) or journal.seats or session.ruleset.boards
    dialog = Pausing(
        session.number, journal.play, seats, journal.story, partial(playing.pause, session)
    )
    if await host.ask(dialog):
        host.routes.go_to_play()


async def play_on(host: Host) -> None:
    note = host.session.journal.play.note
    playing.play_on(host.session)
    host.routes.reload()
    if note:
        host.tell("The note is kept: see Earlier versions, in the menu.")
