"""A campaign between games: the world, what happened last time, and the setup for the next."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding

from chronicle_tui.core.english import plural
from chronicle_tui.core.game import Outcome
from chronicle_tui.core.oath.world import World
from chronicle_tui.history.previously import previously
from chronicle_tui.ui.flows import moves, people, play
from chronicle_tui.ui.flows.host import Host
from chronicle_tui.ui.rooms import room_of
from chronicle_tui.ui.screens.between_games import PAUSE, BetweenGames
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.bars import rewrite
from chronicle_tui.ui.widgets.buttons import key_button, relabel
from chronicle_tui.ui.widgets.throne import Coronation, Throne

LONG = 40  # games. To recall more takes long enough that the map is shown first


class Home(BetweenGames):
    BINDINGS = [
        Binding(
            "enter", "confirm", "The game is over: begin its Chronicle", show=False, priority=True
        ),
        Binding("space", "tick", "Set up, one action at a time", show=False),
        Binding("g", "play", show=False, tooltip="The page for play: goals, seats and the round"),
        Binding("m", "map", show=False, tooltip="Switch between Previously and the whole table"),
        PAUSE,
    ]

    _of: object = None  # the game whose list is showing

    def __init__(self) -> None:
        super().__init__()
        self.throne, self._wants_map = Throne(), False
        self.to_map = key_button("m", "Map", "screen.map", id="to-map")

    def buttons(self) -> ComposeResult:
        yield from (key_button("g", "Play", "screen.play", id="to-play"), self.to_map)

    def aside(self) -> ComposeResult:
        yield self.throne
        yield from super().aside()

    @property
    def _to_be_played(self) -> bool:
        return self.view.under_way is None and not self.view.owed

    @property
    def _has_story(self) -> bool:
        return self._to_be_played and self.checklist.ticked is None and self.game.number > 1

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
        self._wants_map &= before == self._of
        capital = game.world.site(1).name
        self.throne.show(Coronation(game.previous.winner, game.world.oath, capital))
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
        if self.checklist.finished:
            self.action_play()

    def _recall(self) -> None:
        seated = self.view.story(self.game.number)
        first, *rest = previously(self.view.timeline()[0], seated, self.view.seats)
        rewrite(self.recap, ink.lines((ink.heading(first), ink.plain("\n\n".join(rest)))))

    def world(self, ticked: int | None) -> World:
        world = self.game.world
        return world if ticked is None else world.ruleset.box.set_up(world, self.view.seats)

    def _arrange(self) -> None:
        room = self.query_one("#room")
        room.set_class(self._to_be_played and self.checklist.ticked is None, "-waiting")
        room.set_class(self._has_story, "-has-story")
        room.set_class(self._has_story and not self._wants_map, "-previously")
        relabel(self.to_map, "m", "Story" if self._wants_map else "Map")

    def say_what_next(self) -> None:
        self._arrange()
        self.tick.display = self._to_be_played
        number, step = self.game.number, self.view.under_way
        go = "Game over" if step is None and not self.view.owed else "Resume"
        if self.checklist.ticked is not None:
            self.lead(self.checklist, f"Play game {number}. When it ends, press Enter.", go)
            if self.checklist.finished:
                relabel(self.tick, "Space", "Play")
                self.tick.disabled = False
            return
        then = f"Space leads the setup. When game {number} is over, press Enter."
        if round_ := self.view.play.round:
            then = f"Play is in round {round_}, and g goes back to it."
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
        if not self._to_be_played:
            self.action_confirm()
        elif self.checklist.ticked is None:
            self.start(self._begin_setup)
        elif self.checklist.finished:
            self.action_play()
        else:
            super().action_tick()

    async def _begin_setup(self, host: Host) -> None:
        await people.offer_seats(host)
        await room_of(self.game.ruleset).prepare(host)
        self.checklist.tick()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "map":
            return hasattr(self, "game") and self._has_story
        return action not in ("play", "pause") or self._to_be_played

    def action_map(self) -> None:
        self._wants_map = not self._wants_map
        self._arrange()

    def action_play(self) -> None:
        if self._to_be_played:
            self.start(play.begin)

    def action_pause(self) -> None:
        self.start(play.pause)

    def action_confirm(self) -> None:
        self.start(moves.resume if self.view.owed else people.end_game)
