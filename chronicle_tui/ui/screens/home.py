"""A campaign between games: the summary of a Chronicle, and the recap and setup for the next."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from chronicle_tui.core.engine.scene import scene_of
from chronicle_tui.core.pieces.terms import STEP_TITLES
from chronicle_tui.ui.base import BaseScreen, band
from chronicle_tui.ui.style import (
    BLANK,
    GOOD,
    WARN,
    Lines,
    column_width,
    columns,
    described,
    heading,
    numbered,
    prose,
)
from chronicle_tui.ui.widgets.sheet import Sheet
from chronicle_tui.ui.widgets.table import draw_table, rows_for
from chronicle_tui.words import sheets, story


class Home(BaseScreen):
    in_play = True
    BINDINGS = [
        Binding("enter", "onward", show=False),
        Binding("down", "page(1)", "More"),
        Binding("h", "app.flow('look.history')", "History"),
        Binding("n", "app.flow('correct.story')", "Note"),
        Binding("x", "app.flow('export.menu')", "Export"),
        Binding("b", "box", "Box", tooltip="Box and seed tools"),
        Binding("escape", "app.flow('saving.close')", "List"),
        Binding("l", "app.flow('look.lookup')", show=False),
        Binding("c", "app.flow('look.charts')", show=False),
        Binding("up", "page(-1)", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.table, self.band = Sheet(id="table"), Sheet(id="band")

    def body(self) -> ComposeResult:
        yield from (self.table, self.band, self.scroller)

    def load(self) -> None:
        campaign, spoilers = self.chronicle.session.campaign, self.chronicle.spoilers
        self.game = campaign.shown(None, spoilers)
        self.last = campaign.last_entry(self.game.number, spoilers)
        self.scroller.scroll_home(animate=False, immediate=True)

    def heading(self) -> Content:
        return Content.assemble(
            (f"Game {self.game.number}", "bold"), f" · the {self.game.world.dealer} deals"
        )

    def draw(self) -> None:
        scene, rows = scene_of(self.game.world), rows_for(self.app.size.height)
        self.table.show(lambda width: draw_table(scene, width, rows))
        self.band.show(lambda width: band(*self.prompt(), width))
        self.page.show(self.text)

    def prompt(self) -> tuple[str, str]:
        state = self.chronicle.session.state
        if state.turn:
            return f"This game's Chronicle is unfinished, at {STEP_TITLES[state.step]}.", "Resume"
        return (
            f"Set up and play game {self.game.number}. When it ends, press Enter.",
            "The game is over",
        )

    def text(self, width: int) -> Lines:
        wide = width >= 100
        each = column_width(width, 2, 3) if wide else width
        recap = [heading("Last time"), *prose(sheets.recap(self.game, None)[:1], each)]
        recap += described(story.entry_lines(self.last) if self.last else [], each)
        setup = [
            heading(f"Setup for game {self.game.number}"),
            *numbered(sheets.setup_sheet(self.game), each),
        ]
        if wide:
            return columns([recap, setup], width, 3)
        known_already = self.game.number in (1, self.chronicle.just_made)
        return [*setup, BLANK, *recap] if known_already else [*recap, BLANK, *setup]

    def help(self) -> list[str]:
        return [
            "This is the world as the next game begins, with its setup. Scroll with the arrows.",
            "If the box disagrees with it, the box is right: Ctrl+E corrects a site, a card, a "
            "board or a count, and adds names that you skipped.",
            "To print this page for the box, run: chronicle setup CAMPAIGN",
        ]

    def action_onward(self) -> None:
        if self.is_active:
            self.chronicle.go_to_step()

    def action_box(self) -> None:
        from chronicle_tui.ui.flows import box

        box.menu(self.chronicle)


class Summary(Home):
    def heading(self) -> Content:
        done = Content.styled(" ".join("✓" * 8), GOOD)
        return Content.assemble(
            (f"The Chronicle of game {self.game.number - 1} is complete", "bold"), "  ", done
        )

    def prompt(self) -> tuple[str, str]:
        saved = "is not saved yet" if self.chronicle.session.campaign.unsaved else "is saved"
        return f"The world for game {self.game.number} {saved}. Ctrl+Q quits.", "Setup sheet"

    def text(self, width: int) -> Lines:
        events = self.game.chronicle.events if self.game.chronicle else ()
        return [
            *prose([story.outcome_line(self.game.number - 1, self.game.previous)], width, "bold"),
            *described(story.entry_lines(self.last) if self.last else [], width),
            *prose(story.warnings(events), width, WARN),
        ]

    def action_onward(self) -> None:
        if self.is_active:
            self.chronicle.go_home()
