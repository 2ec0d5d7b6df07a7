"""One table of what can be done to an open campaign. The menu and the palette both read it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from textual.app import SystemCommand
from textual.content import Content

from chronicle_tui.campaigns.new_box import on_offer
from chronicle_tui.campaigns.packs import absent
from chronicle_tui.campaigns.session import Session
from chronicle_tui.core.values import frozen
from chronicle_tui.rulesets import PACKS, RULESETS
from chronicle_tui.ui.dialogs.menu import Menu
from chronicle_tui.ui.flows import export, health, look, packs, saving, sheet, undo, writing
from chronicle_tui.ui.flows.host import Choices, Flow, Host, choose
from chronicle_tui.ui.rooms import room_of
from chronicle_tui.ui.screen import FullScreen
from chronicle_tui.ui.widgets.buttons import key_name


@frozen
class Command:
    title: str
    flow: Flow
    key: str = ""
    in_play: bool = False  # it belongs to the wizard and the campaign's own screens
    when: Callable[[Session], bool] = lambda _: True

    def offered(self, session: Session, screen: FullScreen[Any]) -> bool:
        return (screen.in_play or not self.in_play) and self.when(session)


async def menu(host: Host, among: Sequence[SystemCommand]) -> None:
    lines = [(Content.assemble(f"{c.title:<48}", (c.help, "$dim")), c.callback) for c in among]
    if run := await host.ask(Menu("Menu", lines, shortcuts=[c.help.lower() for c in among])):
        run()


# These are imported when first used, so that the first frame comes quickly.


async def history(host: Host) -> None:
    from chronicle_tui.ui.screens.history import History

    host.routes.look_at(History())


async def people(host: Host) -> None:
    from chronicle_tui.ui.screens.people import People

    host.routes.look_at(People())


async def lookup(host: Host) -> None:
    from chronicle_tui.ui.screens.lookup import Lookup

    host.routes.look_at(Lookup())


async def charts(host: Host) -> None:
    from chronicle_tui.ui.screens.charts import Charts

    host.routes.look_at(Charts())


async def versions(host: Host) -> None:
    from chronicle_tui.ui.screens.versions import Versions

    host.routes.look_at(Versions())


async def seats(host: Host) -> None:
    from chronicle_tui.ui.flows.people import seat

    await seat(host)


async def add_seeds(host: Host) -> None:
    from chronicle_tui.ui.flows import start

    await start.add_seeds(host)


UNDO = Command("Undo the last thing you did", undo.undo, "ctrl+z", True, undo.can_undo)
REDO = Command("Redo", undo.redo, "ctrl+y", True, lambda s: bool(s.journal.undone))
SHEET = Command("The sheet: change any answer or fact", sheet.open_sheet, "ctrl+e", True)
WAY = Command("Switch between the quick way and the steps", sheet.switch_ways, ">", True)
SPOILERS = Command("Turn spoilers on or off", look.spoilers, "ctrl+s")
TABLE = Command("See the whole table, in words", look.table, "ctrl+t")
STORY = Command("Write a game's story, title or date", writing.story, "n", True)
VERSIONS = Command("Earlier versions of stories and answers", versions, "v", True)
SEATS = Command("Say who sits where", seats, "s", True)
HISTORY = Command("History: timeline, replay, compare and fork", history, "h")
PEOPLE = Command("People, and the line of Chancellors", people, "e")
LOOKUP = Command("Look up a site, denizen or edifice", lookup, "l")
CHARTS = Command("Charts", charts, "c")
EXPORT = Command("Export: seed, book, JSON, slip or picture", export.menu, "x")
SLIP = Command("Print a slip for the box", export.slip, "p")
CLOSE = Command("Back to the list of campaigns", saving.close, "escape")


def tools_of(session: Session) -> Choices:
    return [
        *room_of(session.ruleset).tools(),
        ("Check the counts and the save", health.check),
        (
            "Add games from seeds" if session.ruleset.seeds else "Add a game from a string",
            add_seeds,
        ),
        *((f"Add {PACKS[name]}", partial(packs.add, name=name)) for name in absent(session)),
        *(
            (f"Go on with a new box of {RULESETS[name]}", partial(packs.take_up, name=name))
            for name in on_offer(session)
        ),
    ]


async def tools(host: Host) -> None:
    await choose(host, "Box and seed", tools_of(host.session))


BOX = Command("Box and seed tools, and packs", tools, "b", True)
MENU = (
    Command(
        "Retry the failed save, or save elsewhere",
        saving.offer,
        when=lambda s: bool(s.campaign.unsaved),
    ),
    *(
        SHEET,
        UNDO,
        REDO,
        WAY,
        SPOILERS,
        TABLE,
        SEATS,
        STORY,
        VERSIONS,
        HISTORY,
        PEOPLE,
        LOOKUP,
        CHARTS,
        EXPORT,
        SLIP,
        BOX,
        CLOSE,
    ),
)
BY_KEY = {command.key: command for command in MENU if command.key}


def of_screen(screen: FullScreen[Any]) -> Iterator[SystemCommand]:
    app = screen.app
    listed = set()  # one with two keys is listed under its first
    for key, active in screen.active_bindings.items():
        binding = active.binding
        if active.node is screen and binding.tooltip and key != "delete":
            if binding.action in listed:
                continue
            listed.add(binding.action)
            run = partial(app.call_later, app.run_action, binding.action, screen)
            yield SystemCommand(binding.tooltip, key_name(key), run)


def of_campaign(
    session: Session, screen: FullScreen[Any], palette: bool
) -> Iterator[SystemCommand]:
    tools = (Command(*each, in_play=True) for each in tools_of(session))
    for each in (*MENU, *tools) if palette else MENU:
        if each.offered(session, screen):
            # The menu takes every key itself, except Esc, which closes it.
            works = each.key in screen.active_bindings if palette else each is not CLOSE
            key = key_name(each.key) if works else ""
            yield SystemCommand(each.title, key, partial(screen.start, each.flow))
