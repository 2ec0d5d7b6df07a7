"""The checklist that builds the world from a physical box."""

from textual.binding import Binding
from textual.content import Content

from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.pieces.terms import Dealer
from chronicle_tui.text import slug
from chronicle_tui.ui.base import SideScreen
from chronicle_tui.ui.flows.export import save_as
from chronicle_tui.ui.style import BLANK, Lines, hanging, heading
from chronicle_tui.words.checklist import checklist, checklist_text


class Checklist(SideScreen):
    BINDINGS = [
        Binding("down", "page(1)", "Scroll"),
        Binding("up", "page(-1)", show=False),
        Binding("x", "save", "To a file", tooltip="Save the checklist to a file"),
        Binding(
            "t", "to_table", "Built: the table deals now", tooltip="Go on with the table dealing"
        ),
    ]

    def __init__(self, spoilers_before: bool) -> None:
        super().__init__()
        self.spoilers_before = spoilers_before

    def action_back(self) -> None:
        self.chronicle.spoilers &= self.spoilers_before
        super().action_back()

    def heading(self) -> Content:
        return Content.styled(f"Build game {self.world.game} from a box", "bold")

    def load(self) -> None:
        session = self.chronicle.session
        self.world = session.game.world
        sections = checklist(self.world, session.campaign.chance(self.world.game))
        self.sections = (
            sections if self.chronicle.spoilers else [("Hidden while spoilers are off", [])]
        )

    def draw(self) -> None:
        def lines(width: int) -> Lines:
            return [
                line
                for title, items in self.sections
                for line in (
                    heading(title),
                    *(row for item in items for row in hanging(item, width, "☐ ")),
                    BLANK,
                )
            ]

        self.page.show(lines)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "to_table" or not self.world.table_deals

    def action_save(self) -> None:
        name = f"{slug(self.chronicle.session.campaign.name)}-checklist.txt"
        save_as(self.chronicle, name, f"{checklist_text(self.sections)}\n", [])

    def action_to_table(self) -> None:
        app = self.chronicle

        def switch() -> None:
            app.session.decide(Decision(topics.DEALER, Dealer.TABLE))
            app.spoilers = False
            app.go_home()
            app.tell("From now on the table deals. Spoilers are off again.")

        app.attempt(switch)
