"""Moving between screens, and showing each its view."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from textual.screen import Screen

from chronicle_tui.ui import styles
from chronicle_tui.ui.screen import FullScreen
from chronicle_tui.ui.terminal import Terminal


class Navigator(Terminal):
    def _show(self, screen: FullScreen[Any]) -> None:
        """Give a screen a fresh view."""
        raise NotImplementedError

    def _screen(self, name: str, make: Callable[[], FullScreen[Any]]) -> FullScreen[Any]:
        """Each place is installed once and shown anew, which keeps time and memory flat."""
        if not self.is_screen_installed(name):
            self.install_screen(make(), name)
        return self.get_screen(name, FullScreen)

    def _go(self, name: str, make: Callable[[], FullScreen[Any]]) -> None:
        while len(self.screen_stack) > 2:
            self.pop_screen()
        screen = self._screen(name, make)
        screen.clear_notice()
        self._show(screen)
        if len(self.screen_stack) > 1:
            self.switch_screen(screen)
        else:
            self.push_screen(screen)
        self.mind_size()

    def look_at(self, screen: Screen[Any]) -> None:
        if isinstance(screen, FullScreen) and type(self.screen) is not type(screen):
            styles.load(self)
            self._show(screen)
            self.push_screen(screen, lambda _: self.call_next(self.reload))

    @property
    def base(self) -> FullScreen[Any] | None:
        """The screen beneath any dialogs."""
        return next((s for s in reversed(self.screen_stack) if isinstance(s, FullScreen)), None)

    def reload(self) -> None:
        if self.base:
            self._show(self.base)

    def tell(self, text: str, alarm: bool = False) -> None:
        if self.base:
            self.base.tell(text, alarm)

    def before_press(self) -> None:
        styles.load(self)
        if isinstance(self.screen, FullScreen):
            self.screen.clear_notice()
