"""Looking at things, without changing any."""

from chronicle_tui.ui.dialogs.dialog import Page
from chronicle_tui.ui.flows.host import Host


async def spoilers(host: Host) -> None:
    host.spoilers = not host.spoilers
    host.session.peeked |= host.spoilers
    host.routes.reload()
    if host.spoilers:
        host.tell("Spoilers are on. Ctrl+T lists the hidden piles, and Ctrl+S hides them again.")


async def table(host: Host) -> None:
    descriptions = host.session.ruleset.descriptions
    lines, title = list(descriptions.scene_lines(host.session.scene(host.spoilers))), "The table"
    if host.spoilers:
        world = host.session.campaign.shown(None, spoilers=True).world
        lines += ("", *(f"{label}: {text}" for label, text in descriptions.hidden_piles(world)))
        title += " (SPOILERS: piles as the game began)"
    await host.ask(Page(title, lines))
