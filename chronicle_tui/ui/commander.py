"""The keys that work on every screen: commands, the menu, the palette, help, themes, quitting.

What they open is imported when it is first used, so that the first frame comes quickly.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Any

from textual.app import SystemCommand
from textual.binding import Binding
from textual.screen import Screen

from chronicle_tui.storage.library import Library
from chronicle_tui.ui.navigator import Navigator
from chronicle_tui.ui.open_campaign import OpenCampaign
from chronicle_tui.ui.theme import DARK, LIGHT, palettes

if TYPE_CHECKING:
    from chronicle_tui.ui.flows.host import Flow, Host


class Commander(Navigator):
    # VS Code's terminal keeps F1, Ctrl+Q, Ctrl+P and Ctrl+E, so each has another way.
    # F2 and F4 are for a story, in which ? and : are typed.
    BINDINGS = [
        Binding(
            "ctrl+e,equals_sign",
            "command('ctrl+e')",
            "Change",
            tooltip="The sheet: change any answer, or a fact about the box",
        ),
        Binding("ctrl+z", "command('ctrl+z')", "Undo"),
        Binding("ctrl+y", "command('ctrl+y')", "Redo", show=False),
        Binding(
            "greater_than_sign", "command('>')", "The quick way, or the eight steps", show=False
        ),
        Binding("ctrl+s", "command('ctrl+s')", "Spoilers on or off", show=False),
        Binding("ctrl+t", "command('ctrl+t')", "The whole table, in words", show=False),
        Binding("slash", "menu", "Menu", key_display="/", tooltip="The menu of everything else"),
        Binding(
            "question_mark,f1,f2",
            "help",
            "Help",
            key_display="?",
            tooltip="Help: the rule, and the keys",
        ),
        Binding("colon,f4", "command_palette", "Search the commands", show=False),
        Binding("ctrl+p", "command_palette", "Search the commands", show=False, priority=True),
        Binding("ctrl+c,ctrl+q", "quit", "Quit", show=False, priority=True),
    ]

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library, self.current, self._quitting = library, OpenCampaign(), False
        for palette in palettes(self):
            self.register_theme(palette.theme)
        self.theme = self._styled_for = LIGHT.name if library.prefers_light else DARK.name
        self.stylesheet.set_variables(self.get_css_variables())

    def refresh_css(self, animate: bool = True) -> None:
        """Setting the first theme would have all CSS parsed a second time."""
        if self.theme != self._styled_for:
            self._styled_for = self.theme
            super().refresh_css(animate)

    def start(self, flow: Flow) -> None:
        raise NotImplementedError

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "command_palette":
            return self.screen is self.base
        if action != "command":
            return True
        if not (self.current.session and self.base and self.screen is self.base):
            return False
        from chronicle_tui.ui import commands

        return commands.BY_KEY[str(parameters[0])].offered(self.current.session, self.base)

    def action_command(self, key: str) -> None:
        from chronicle_tui.ui import commands

        self.start(commands.BY_KEY[key].flow)

    def action_help(self) -> None:
        from chronicle_tui.ui.dialogs.help import Help

        if self.base:
            self.push_screen(Help(self.base.help(), self.base))

    def action_command_palette(self) -> None:
        from chronicle_tui.ui.dialogs.palette import Commands

        self.push_screen(Commands(id="--command-palette"))

    def action_switch_theme(self) -> None:
        light = self.current_theme.dark
        self.theme = LIGHT.name if light else DARK.name
        self.library.prefer_light(light)

    async def action_quit(self) -> None:
        from chronicle_tui.ui.flows import saving

        async def leave(host: Host) -> None:
            self._quitting = True
            if await saving.may_leave(host):
                self.exit()
            self._quitting = False

        if not self._quitting:
            self.start(leave)

    def _everything(self, palette: bool) -> list[SystemCommand]:
        """What can be done now: the screen's own keys, then the campaign's, then the app's."""
        from chronicle_tui.ui import commands

        assert self.base is not None
        other = "light" if self.current_theme.dark else "dark"
        return [
            *commands.of_screen(self.base),
            *(
                commands.of_campaign(self.current.session, self.base, palette)
                if self.current.session
                else ()
            ),
            SystemCommand(f"Switch to the {other} theme", "", self.action_switch_theme),
            SystemCommand("Help", "?", self.action_help),
            SystemCommand("Quit", "Ctrl+C", partial(self.call_later, self.action_quit)),
        ]

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        return self._everything(palette=True)

    def action_menu(self) -> None:
        from chronicle_tui.ui import commands

        self.start(partial(commands.menu, among=self._everything(palette=False)))
