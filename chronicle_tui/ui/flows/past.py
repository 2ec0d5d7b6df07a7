"""Games that are over: writing one down, or putting one right."""

from chronicle_tui.campaigns.stories import past
from chronicle_tui.core.game import Outcome
from chronicle_tui.ui.dialogs.menu import Menu
from chronicle_tui.ui.flows import sheet
from chronicle_tui.ui.flows.host import Host

ONLY_HISTORY = "Only the history: the winner, the way, the seats or the date"
THE_WORLD_TOO = "Its Chronicle: any answer, and the world changes to match"


async def offer(host: Host) -> None:
    """To a box that has just joined in mid-campaign."""
    last = host.session.number - 1
    if not last:
        return
    text = [
        "Whatever you remember counts in the history and the book: who played, who won, a story. "
        "Anything can be left out, and History always takes more."
    ]
    choices = [("Yes, from game 1", 1), (f"Only the last one, game {last}", last)]
    choices = [*(choices if last > 1 else [("Yes", 1)]), ("Not now", 0)]
    title = f"Write down {f'the {last} games' if last > 1 else 'the game'} before this one?"
    if first := await host.ask(Menu(title, choices, text)):
        await open_sheet(host, first)


async def change(host: Host, number: int) -> None:
    """The last Chronicle can still be changed with its world, so for that game it asks."""
    session = host.session
    world_too: bool | None = number == session.number
    if number == session.number - 1 and session.can_reopen and not session.begun:
        choices = [(THE_WORLD_TOO, True), (ONLY_HISTORY, False)]
        world_too = await host.ask(Menu(f"Change what, of game {number}?", choices))
    if world_too:
        await sheet.open_sheet(host)
    elif world_too is not None:
        await open_sheet(host, number)


async def open_sheet(host: Host, number: int, at_story: bool = False) -> None:
    campaign = host.session.campaign
    campaign.ensure_writable()
    past.ensure_over(campaign, number)
    campaign.outcome(number)  # so that damage is refused before the screen opens
    campaign.ruleset(number)
    host.routes.open_past_sheet(number, at_story)


async def save(host: Host, number: int, told: Outcome) -> None:
    if doubts := past.put_right(host.session.campaign, number, told):
        host.tell("\n".join(doubts))
    host.routes.reload()


async def accept(host: Host, number: int, told: Outcome) -> None:
    doubts = past.put_right(host.session.campaign, number, told)
    if host.routes.base:
        await host.routes.base.dismiss()
    host.tell("\n".join((f"Game {number} is put right. The world stays as it was.", *doubts)))
