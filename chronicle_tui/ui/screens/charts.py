"""The charts, one at a time."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from chronicle_tui.ui.base import SideScreen
from chronicle_tui.ui.style import Lines, clickable
from chronicle_tui.ui.widgets.charts import CHARTS
from chronicle_tui.ui.widgets.sheet import Sheet


class Charts(SideScreen):
    BINDINGS = [
        Binding("right", "turn(1)", "Next chart"),
        Binding("left", "turn(-1)", show=False),
        *(Binding(str(n + 1), f"pick({n})", show=False) for n in range(len(CHARTS))),
        Binding("down", "page(1)", "Scroll"),
        Binding("up", "page(-1)", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.tabs, self.at = Sheet(id="band"), 0

    def body(self) -> ComposeResult:
        yield from (self.tabs, self.scroller)

    def heading(self) -> Content:
        return Content.styled("Charts", "bold")

    def load(self) -> None:
        self.entries, _ = self.chronicle.session.campaign.timeline(self.chronicle.spoilers)

    def draw(self) -> None:
        chart, height = list(CHARTS.values())[self.at], self.app.size.height
        self.tabs.show(self._tabs)
        self.page.show(lambda width: chart(self.entries, width, height, self.chronicle.spoilers))

    def _tabs(self, _: int) -> Lines:
        tabs = (
            clickable(
                Content.styled(f" {n + 1} {name} ", "bold reverse" if n == self.at else ""),
                f"key:{n + 1}",
            )
            for n, name in enumerate(CHARTS)
        )
        return [Content(" ").join(tabs)]

    def help(self) -> list[str]:
        return [
            "The suits in the world would give away the cards removed, so the chart shows what is "
            "left in the Archive. With spoilers on, and the app dealing, it shows the world's.",
            "A question mark stands for whatever the record doesn't know.",
        ]

    def action_pick(self, chart: int) -> None:
        self.at = chart
        self.scroller.scroll_home(animate=False)
        self.draw()

    def action_turn(self, step: int) -> None:
        self.action_pick((self.at + step) % len(CHARTS))
