"""Two games, one above the other."""

from textual.binding import Binding
from textual.content import Content

from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.core.engine.scene import scene_of
from chronicle_tui.core.record.history import compare
from chronicle_tui.ui.base import SideScreen
from chronicle_tui.ui.style import BLANK, Lines, described, heading
from chronicle_tui.ui.widgets.table import draw_table
from chronicle_tui.words.story import change_lines

RENAMED = {"Kept": "In both", "Lost": "Gone", "Cleared": "Gone too", "Added": "Archive gave"}


class Compare(SideScreen):
    BINDINGS = [Binding("down", "page(1)", "Scroll"), Binding("up", "page(-1)", show=False)]

    def __init__(self, campaign: Campaign, earlier: int, later: int) -> None:
        super().__init__()
        self.campaign, self.numbers = campaign, (earlier, later)

    def heading(self) -> Content:
        return Content.styled("Game {} and game {}".format(*self.numbers), "bold")

    def draw(self) -> None:
        worlds = [self.campaign.shown(n, self.chronicle.spoilers).world for n in self.numbers]
        changes = [
            (RENAMED.get(label, label), text) for label, text in change_lines(compare(*worlds))
        ]

        def lines(width: int) -> Lines:
            found = [heading("From one to the other"), *described(changes, width)]
            for world in worlds:
                found += [
                    BLANK,
                    heading(f"Game {world.game}"),
                    *draw_table(scene_of(world), width, 2),
                ]
            return found

        self.page.show(lines)
