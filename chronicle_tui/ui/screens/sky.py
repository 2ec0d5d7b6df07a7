"""The campaign's night sky: a constellation for each game."""

from collections.abc import Sequence

from textual.app import ComposeResult

from chronicle_tui.core.english import plural
from chronicle_tui.history.eras import constellations
from chronicle_tui.ui.desk import SideScreen
from chronicle_tui.ui.widgets.sky import NightSky


class Sky(SideScreen):
    def __init__(self, lit: int) -> None:
        super().__init__()
        self.sky = NightSky(lit=lit)

    def body(self) -> ComposeResult:
        yield from (self.notice, self.sky)

    def draw(self) -> None:
        games = constellations(self.view.timeline()[0])
        self.bar.entitle(
            "The night sky", f"· {plural(len(games), 'constellation')} · {self.view.name}"
        )
        self.sky.show(games, self.sky.lit)
        self.set_focus(self.sky)

    def help(self) -> Sequence[str]:
        return ["Each game's winner names a constellation. The arrows move through the sky."]
