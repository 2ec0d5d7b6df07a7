"""Seating people, and renaming them."""

from functools import partial

from chronicle_tui.campaigns import playing
from chronicle_tui.campaigns.stories import seats
from chronicle_tui.core.english import plural
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.text import clean_name
from chronicle_tui.ui.dialogs.dialog import Confirmation
from chronicle_tui.ui.dialogs.menu import Menu
from chronicle_tui.ui.flows.host import Host


async def seat(host: Host, number: int | None = None, cancels: str = "Cancel") -> None:
    """By default, for the game at hand."""
    from chronicle_tui.ui.dialogs.seats import Seats

    session = host.session
    session.campaign.ensure_writable()
    number = number or session.number
    ended = session.begun or number != session.number
    title = f"Who {'sat' if ended else 'sits'} where in game {number}?"
    world = session.campaign.shown(number, spoilers=False).world
    sides = {board: world.role(board) for board in world.ruleset.boards}
    before, roster = seats.seating(session, number), seats.roster(session.campaign)
    draw = None if ended else partial(playing.draw_seats, session)
    order = () if ended else session.journal.play.in_order(session.journal.seats)
    dialog = Seats(title, before, sides, roster, cancels, draw, order)
    if seating := await host.ask(dialog):
        with session.campaign.change():
            seats.seat(session, number, seating)
            if not ended:
                playing.sit(session, dialog.order(seating))
        host.routes.reload()


async def offer_seats(host: Host) -> None:
    """Once, and only if nobody has said."""
    if not (seats.is_seated(host.session) or host.session.campaign.read_only):
        await seat(host, cancels="Skip")


async def end_game(host: Host) -> None:
    """A group that gave names last time is asked for them. Any other has a button for it."""
    host.routes.go_to_step()
    if not host.session.begun and host.session.game.previous.story.names:
        await offer_seats(host)


async def rename(host: Host, old: str) -> None:
    from chronicle_tui.ui.dialogs.form import Form

    campaign = host.session.campaign
    campaign.ensure_writable()

    def read(typed: str) -> str:
        if not (name := clean_name(typed)):
            raise Refusal("A person needs a name.")
        return name

    text = ["It changes every game. Another person's name merges the two."]
    new = await host.ask(Form(f"Rename {old}", {"Name": old}, read, text))
    if new is None or new == old:
        return
    merging = new in seats.roster(campaign)
    warning = [f"The games of {old} become those of {new}. Undo doesn't part them again."]
    if merging and not await host.ask(Confirmation("Merge two people", warning, "Merge them")):
        return
    in_words: bool | None = False
    if count := seats.mentions(campaign, old, new):
        choices = [(f"Change it to {new} there too", True), ("Leave the words as they are", False)]
        where = f"{old} is named in the written words of {plural(count, 'game')}."
        in_words = await host.ask(Menu("In the stories too?", choices, [where]))
    if in_words is None:
        return
    seats.rename(campaign, old, new, in_words)
    host.routes.reload()
    host.tell(f"{old} is now {new}, in every game.")
