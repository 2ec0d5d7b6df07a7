"""The sheet: opening it, changing a line, and accepting it."""

from typing import TYPE_CHECKING, NamedTuple

from chronicle_tui.core.decisions import Decision
from chronicle_tui.ui.flows.host import Host

if TYPE_CHECKING:
    from chronicle_tui.campaigns.session.sheet import Line

BOX = "the box"
WAYS = {
    True: "The quick way: one sheet, then one page of moves. > goes back to the steps.",
    False: "The steps, one screen each. > goes to the quick way.",
}


class AtSite(NamedTuple):
    slot: int


async def open_sheet(host: Host, at: object = None) -> None:
    """`at` is a step, a site, or `BOX`."""
    from chronicle_tui.campaigns.stories import past

    if host.sheet is None or at is not None:
        host.routes.open_sheet(at)
        if other := past.differences(host.session.campaign, host.session.at_hand.game):
            host.tell(other)
    elif host.sheet.filling and not host.sheet.changed:
        host.routes.open_sheet(0)  # from its open question to its lines


async def switch_ways(host: Host) -> None:
    session, game = host.session, host.session.number
    session.go_quick(not session.quick)
    host.routes.go_on(game)
    host.tell(WAYS[session.quick])


async def answer(host: Host, line: "Line", decision: Decision) -> None:
    if host.sheet:
        host.sheet.answer(line, decision)
        host.routes.reload()


async def remove(host: Host, line: "Line") -> None:
    if host.sheet:
        host.sheet.remove(line)
        host.routes.reload()


async def accept(host: Host) -> None:
    from chronicle_tui.words import changes

    session, game = host.session, host.session.number
    if host.sheet is None:
        return
    doubts = host.sheet.accept()
    if not session.begun and changes.no_longer_so(session.game):
        host.routes.close_with_the_story()
    host.routes.go_on(game)
    said = ("Changed. Ctrl+Z takes it back.", *doubts, *session.warnings)
    host.tell("\n".join(said), alarm=bool(doubts))


async def close(host: Host) -> None:
    if host.sheet and host.sheet.filling and not host.sheet.changed:
        host.routes.go_home()
    else:
        host.routes.go_on(host.session.number)
