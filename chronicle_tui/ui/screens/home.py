"""A campaign between games: the world, what happened last time, and the setup for the next."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from chronicle_tui.campaigns.reading import Reading
from chronicle_tui.core.engine.scene import scene_of
from chronicle_tui.core.pieces.terms import FINISHED, STEP_TITLES
from chronicle_tui.core.record.game import Game
from chronicle_tui.core.record.history import Entry
from chronicle_tui.ui.desk import TableScreen
from chronicle_tui.ui.flows import correct, undo
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.bars import Rail, Stop, TitleBar, rewrite
from chronicle_tui.ui.widgets.buttons import relabel
from chronicle_tui.ui.widgets.checklist import Checklist
from chronicle_tui.ui.widgets.table.marks import Marks
from chronicle_tui.ui.widgets.table.site import SiteCard
from chronicle_tui.words import story
from chronicle_tui.words.hands.action import Action
from chronicle_tui.words.hands.lid import close_the_lid
from chronicle_tui.words.hands.setup import setup_actions
from chronicle_tui.words.labels import last_winner, listed


class BetweenGames(TableScreen[Reading]):
    BINDINGS = [
        Binding("h", "app.command('h')", "History"),
        Binding("s", "app.command('s')", "Say which boards will play", show=False),
        Binding("p", "app.command('p')", "Print a slip for the box", show=False),
        Binding("n", "app.command('n')", "Edit the date, note and names", show=False),
        Binding("x", "app.command('x')", "Export", show=False),
        Binding("b", "app.command('b')", "Box and seed tools", show=False),
        Binding("l", "app.command('l')", "Look up a site, denizen or edifice", show=False),
        Binding("c", "app.command('c')", "Charts", show=False),
        Binding("escape", "app.command('escape')", "Back to the list of campaigns", show=False),
    ]
    in_play = True
    game: Game

    def __init__(self, bar: TitleBar | None = None) -> None:
        super().__init__(bar)
        self.checklist, self.recap = Checklist(), Static()
        self._of: object = None

    def work(self) -> ComposeResult:
        yield self.checklist

    def aside(self) -> ComposeResult:
        yield VerticalScroll(self.recap, id="aside")

    def on_mount(self) -> None:
        self.watch(self.checklist, "ticked", self._paint, init=False)

    def lead_through(self, actions: Sequence[Action]) -> None:
        """The place in the list is kept for as long as the game is the same."""
        of, self._of = self._of, (self.view.path, self.game.number)
        self.checklist.show(actions, self.checklist.ticked if of == self._of else None)
        self._paint()

    def _paint(self) -> None:
        action, ticked = self.checklist.at_hand, self.checklist.ticked
        self.query_one("#papers").set_class(ticked is not None, "-begun")
        self.set_focus(self.checklist)
        so_far = self.checklist.actions[: (ticked or 0) + 1]
        marks = Marks.of(action) if action else Marks()
        tokens = tuple(each for done in so_far for each in done.tokens)
        self.table.show(scene_of(self.game.world), evolve(marks, tokens=tokens))
        self.say_what_next(action, begun=ticked is not None)

    def say_what_next(self, action: Action | None, begun: bool) -> None:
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
        self.start(partial(correct.site, slot=message.slot))


def last_time(game: Game, last: Entry | None) -> Content:
    outcome = ink.plain(last_winner(game), "bold")
    return ink.lines((outcome, ink.described(story.entry_lines(last) if last else [])))


class Home(BetweenGames):
    BINDINGS = [
        Binding(
            "enter", "confirm", "The game is over: begin its Chronicle", show=False, priority=True
        ),
        Binding("space", "tick", "Set up, one action at a time", show=False),
    ]

    def draw(self) -> None:
        view, game = self.view, self.view.game()
        self.game = game
        self.bar.entitle(f"Game {game.number}", f"· {view.name} · the {game.world.dealer} deals")
        rewrite(
            self.recap, ink.lines((ink.heading("Last time"), last_time(game, view.last_entry())))
        )
        self.lead_through(setup_actions(game, view.seats))

    def say_what_next(self, action: Action | None, begun: bool) -> None:
        number, step = self.game.number, self.view.under_way
        go = "Game over" if step is None else "Resume"
        if begun:
            self.lead(self.checklist, f"Play game {number}. When it ends, press Enter.", go)
            return
        if step is None:
            self.say(
                f"Set up and play game {number}. When it ends, press Enter.", self._seats(), go
            )
        else:
            self.say(
                f"The Chronicle of game {number} is unfinished, at {STEP_TITLES[step]}.", go=go
            )
        relabel(self.tick, "Space", "Set up")

    def _seats(self) -> str:
        if self.view.seats:
            return f"Seated: {listed(self.view.seats)}. Press s to change that."
        return "Press s to say which boards will play, and the setup gives exact numbers."

    async def action_confirm(self) -> None:
        await self.run_action("app.chronicle")


class Closing(BetweenGames):
    """After step 8: what happened, and the last things to put away."""

    BINDINGS = [
        Binding("enter", "app.home", "On to the next game's setup", show=False, priority=True),
        Binding("space", "tick", "Close the lid, one action at a time", show=False),
    ]

    def __init__(self) -> None:
        super().__init__(TitleBar(Rail(FINISHED, reached=FINISHED)))

    def draw(self) -> None:
        game = self.game = self.view.game()
        self.bar.entitle(f"Game {game.number - 1}", f"· {self.view.name}")
        events = game.chronicle.events if game.chronicle else ()
        doubts = (ink.plain(text, "$bad") for text in story.warnings(events))
        rewrite(self.recap, ink.lines((last_time(game, self.view.last_entry()), *doubts)))
        self.lead_through(close_the_lid())

    def say_what_next(self, action: Action | None, begun: bool) -> None:
        complete = f"The Chronicle of game {self.game.number - 1} is complete"
        if begun:
            self.lead(self.checklist, f"{complete}. Ctrl+C quits.", "Next game")
            return
        saved = "is not saved yet" if self.view.unsaved else "is saved"
        self.say(
            complete,
            f"The world for game {self.game.number} {saved}. Press p to print a slip for the box.",
            "Next game",
        )
        relabel(self.tick, "Space", "Pack up")

    async def action_confirm(self) -> None:
        await self.run_action("app.home")

    def on_stop_picked(self, message: Stop.Picked) -> None:
        self.start(partial(undo.revisit, step=message.step))
