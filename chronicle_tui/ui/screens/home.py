"""A campaign between games: the world, what happened last time, and the setup for the next."""

from functools import partial

from textual.binding import Binding

from chronicle_tui.core.english import plural
from chronicle_tui.core.game import Outcome
from chronicle_tui.core.oath.terms import Board
from chronicle_tui.history.previously import previously
from chronicle_tui.ui.flows import moves, people
from chronicle_tui.ui.flows.host import Host
from chronicle_tui.ui.screens.between_games import BetweenGames
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.bars import rewrite
from chronicle_tui.ui.widgets.buttons import relabel

LONG = 40  # games. To recall more takes long enough that the map is shown first


class Home(BetweenGames):
    BINDINGS = [
        Binding(
            "enter", "confirm", "The game is over: begin its Chronicle", show=False, priority=True
        ),
        Binding("space", "tick", "Set up, one action at a time", show=False),
    ]

    _of: object = None  # the game whose list is showing

    def draw(self) -> None:
        view, game = self.view, self.view.game()
        self.game = game
        self.bar.entitle(f"Game {game.number}", f"· {view.name} · the {game.world.dealer} deals")
        seated = view.story(game.number)
        self.checklist.seated, self.scene_view.mat.story = (
            Outcome(story=seated),
            seated,
        )
        before, self._of = self._of, (view.path, game.number)
        just_begun = before == self._of and self.checklist.ticked == 0 and view.setup is None
        ticked = (
            None if view.owed or view.under_way is not None else 0 if just_begun else view.setup
        )
        setup = game.ruleset.checklists.setup_actions(game, view.seats, bool(seated.names))
        self.lead_through(setup, ticked)
        if len(view.numbers) <= LONG:
            self._recall()
        else:
            self.call_after_refresh(self._recall)

    def on_mount(self) -> None:
        self.watch(self.checklist, "ticked", self._keep_place, init=False)

    def _keep_place(self, ticked: int | None) -> None:
        self.start(partial(moves.tick_setup, ticked=ticked or 0))

    def _recall(self) -> None:
        chancellor = self.view.story(self.game.number).name(Board.CHANCELLOR)
        first, *rest = previously(self.view.timeline()[0], chancellor)
        rewrite(self.recap, ink.lines((ink.heading(first), ink.plain("\n\n".join(rest)))))

    def say_what_next(self) -> None:
        number, step = self.game.number, self.view.under_way
        go = "Game over" if step is None and not self.view.owed else "Resume"
        if self.checklist.ticked is not None:
            self.lead(self.checklist, f"Play game {number}. When it ends, press Enter.", go)
            return
        then = f"Space leads the setup. When game {number} is over, press Enter."
        if self.view.owed:
            owed = plural(self.view.owed, "move")
            self.say(f"The table is {owed} short of the record.", "Enter leads them.", go)
        elif step is not None:
            title = self.game.ruleset.steps[step].title
            self.say(f"The Chronicle of game {number} is unfinished, at {title}.", go=go)
        elif number == 1:
            self.say("Set up and play game 1", then, go)
        else:
            self.say(f"Previously, in {self.view.name}", f"Read it aloud. {then}", go)
        relabel(self.tick, "Space", "Set up")

    def action_tick(self) -> None:
        if self.view.owed:
            self.action_confirm()
        elif self.checklist.ticked is None:
            self.start(self._begin_setup)
        else:
            super().action_tick()

    async def _begin_setup(self, host: Host) -> None:
        await people.offer_seats(host)
        self.checklist.tick()

    def action_confirm(self) -> None:
        self.start(moves.resume if self.view.owed else people.end_game)
