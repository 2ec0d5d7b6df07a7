"""What the campaign's home and the lid share: the world, and a checklist that is led on it."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Static

from chronicle_tui.campaigns.campaign_view import CampaignView
from chronicle_tui.core.game import Game
from chronicle_tui.core.moves import Action
from chronicle_tui.core.oath.world import World
from chronicle_tui.ui.desk import DeskScreen
from chronicle_tui.ui.flows import sheet
from chronicle_tui.ui.widgets.bars import TitleBar
from chronicle_tui.ui.widgets.checklist import Checklist
from chronicle_tui.ui.widgets.scene.marks import Marks
from chronicle_tui.ui.widgets.scene.site import SiteCard

BETWEEN_GAMES = [
    Binding("h", "app.command('h')", "History"),
    Binding("p", "app.command('p')", "Print a slip for the box", show=False),
    Binding("e", "app.command('e')", "People, and the line of Chancellors", show=False),
    Binding("x", "app.command('x')", "Export", show=False),
    Binding("b", "app.command('b')", "Box and seed tools", show=False),
    Binding("l", "app.command('l')", "Look up a site, denizen or edifice", show=False),
    Binding("c", "app.command('c')", "Charts", show=False),
]
SEATS = Binding("s", "app.command('s')", "Say who sits where", show=False)
PAUSE = Binding("z", "pause", show=False, tooltip="Pause this game until next week")


class BetweenGames(DeskScreen[CampaignView]):
    BINDINGS = [
        *BETWEEN_GAMES,
        SEATS,
        Binding("n", "app.command('n')", "Write a game's story", show=False),
        Binding("escape", "app.command('escape')", "Back to the list of campaigns", show=False),
    ]
    in_play = True
    game: Game

    def __init__(self, bar: TitleBar | None = None) -> None:
        super().__init__(bar)
        self.checklist, self.recap = Checklist(), Static()

    def work(self) -> ComposeResult:
        yield self.checklist

    def aside(self) -> ComposeResult:
        yield VerticalScroll(self.recap, id="aside")

    def on_mount(self) -> None:
        self.watch(self.checklist, "ticked", self._paint, init=False)

    def lead_through(self, actions: Sequence[Action], ticked: int | None) -> None:
        self.checklist.show(actions, ticked)
        self._paint()

    def _paint(self) -> None:
        action, ticked = self.checklist.at_hand, self.checklist.ticked
        self.query_one("#papers").set_class(ticked is not None, "-begun")
        self.scene_view.make_way("-long-list", ticked is None and self.game.number > 1)
        self.set_focus(self.query_one("#aside") if ticked is None else self.checklist)
        so_far = self.checklist.actions[: (ticked or 0) + 1]
        marks = Marks.of(action) if action else Marks()
        tokens = tuple(each for done in so_far for each in done.tokens)
        self.scene_view.show(self.world(ticked).scene(), evolve(marks, tokens=tokens))
        self.say_what_next()

    def world(self, ticked: int | None) -> World:
        return self.game.world

    def say_what_next(self) -> None:
        raise NotImplementedError

    def action_tick(self) -> None:
        self.checklist.tick()

    def help(self) -> Sequence[str]:
        return [
            "This is the world as the next game begins.",
            "If the box disagrees with it, the box is right: click a site, or press Ctrl+E, to "
            "correct a site, a card, a board or a count, and to add names that you skipped.",
        ]

    def on_site_card_picked(self, message: SiteCard.Picked) -> None:
        self.start(partial(sheet.open_sheet, at=sheet.AtSite(message.slot)))
