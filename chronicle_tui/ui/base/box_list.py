"""The list that builds the world from a physical box."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import TabbedContent, TabPane

from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.game import Game
from chronicle_tui.core.moves import Action
from chronicle_tui.core.oath.terms import Dealer
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.box_list import Section, checklist_text
from chronicle_tui.text import slug
from chronicle_tui.ui.desk import SideScreen
from chronicle_tui.ui.flows import export
from chronicle_tui.ui.flows.host import Host
from chronicle_tui.ui.widgets.checklist import Checklist
from chronicle_tui.ui.widgets.scene.mat import SceneView


class BoxList(SideScreen):
    """It names hidden cards, so it has a spoiler switch of its own, which leaving turns off."""

    BINDINGS = [
        Binding("space", "tick", "Tick"),
        Binding("right", "turn(1)", "Next part", priority=True),
        Binding("left", "turn(-1)", "The part before", show=False, priority=True),
        Binding("x", "save", "To a file", tooltip="Save the checklist to a file"),
        Binding("t", "to_table", "Built", tooltip="It is built: go on with the table dealing"),
    ]

    def __init__(self, game: Game, sections: Sequence[Section]) -> None:
        super().__init__()
        self.game, self.sections = game, sections
        self.scene_view, self.lists = SceneView(), [Checklist() for _ in sections]

    def body(self) -> ComposeResult:
        with Vertical(id="room"):
            with Vertical(id="desk"):
                yield self.notice
                with TabbedContent():
                    for number, (title, _) in enumerate(self.sections):
                        yield TabPane(title, self.lists[number], id=f"part-{number}")
            yield self.scene_view

    def draw(self) -> None:
        self.bar.entitle(f"Build game {self.game.number} from a box")
        self.bar.flag(["SPOILERS"])
        self.scene_view.show(self.game.world.scene())
        for checklist, (_, items) in zip(self.lists, self.sections, strict=True):
            checklist.show([Action(item) for item in items], checklist.ticked or 0)

    @property
    def part(self) -> int:
        return int(self.query_one(TabbedContent).active.removeprefix("part-"))

    def on_tabbed_content_tab_activated(self) -> None:
        self.set_focus(self.lists[self.part])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "to_table" or not self.game.world.table_deals

    def action_turn(self, step: int) -> None:
        self.query_one(TabbedContent).active = f"part-{(self.part + step) % len(self.lists)}"

    def action_tick(self) -> None:
        checklist = self.lists[self.part]
        checklist.tick()
        if checklist.finished and checklist is not self.lists[-1]:
            self.action_turn(1)

    def action_save(self) -> None:
        name, text = f"{slug(self.view.name)}-checklist.txt", f"{checklist_text(self.sections)}\n"
        self.start(partial(export.save_as, name=name, data=text.encode()))

    def action_to_table(self) -> None:
        self.start(_table_deals)


async def _table_deals(host: Host) -> None:
    host.decide(Decision(topics.DEALER, Dealer.TABLE))
    host.routes.go_home()
    host.tell("From now on the table deals.")
