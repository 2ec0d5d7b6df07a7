"""The page for play: what the table keeps asking, large enough to read from across it."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, HorizontalGroup, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from chronicle_tui.campaigns.campaign_view import CampaignView
from chronicle_tui.core import rounds
from chronicle_tui.core.english import capital
from chronicle_tui.core.game import Game, Story
from chronicle_tui.core.play import ROUNDS, Ending
from chronicle_tui.history.seating import seating_of
from chronicle_tui.ui.flows import people, play
from chronicle_tui.ui.screen import FullScreen
from chronicle_tui.ui.screens.between_games import BETWEEN_GAMES, PAUSE, SEATS
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.bars import rewrite
from chronicle_tui.ui.widgets.buttons import key_button, relabel
from chronicle_tui.ui.widgets.placards import (
    Aims,
    Headline,
    OathBanner,
    RoundDial,
    RoundLook,
    SeatLook,
    SeatRow,
    Visions,
    VisionsLook,
)
from chronicle_tui.words.pauses import paused_at
from chronicle_tui.words.seats import short_name


class PlayPage(FullScreen[CampaignView]):
    BINDINGS = [
        Binding(
            "enter", "confirm", "The game is over: begin its Chronicle", show=False, priority=True
        ),
        Binding("space", "go_on", "The next round, or play on after a pause", show=False),
        Binding("backspace,ctrl+z", "round_back", "Take a round back", show=False),
        Binding("ctrl+z", "unpause", "Take the pause back", show=False),
        PAUSE,
        SEATS,
        Binding("escape", "leave", "Map and setup"),
        *BETWEEN_GAMES,
    ]
    in_play = True

    def __init__(self) -> None:
        super().__init__()
        self.oath, self.aims, self.visions = OathBanner(), Aims(), Visions()
        self.dial, self.seats, self.headline = RoundDial(), SeatRow(), Headline()
        self.endings, self.brief_endings = Static(id="in-full"), Static(id="in-brief")
        self.note = Static()
        self.pause = VerticalScroll(self.headline, self.note, id="pause")
        self.next = key_button("Space", "", "screen.go_on", id="tick")
        self.back = key_button("Bksp", "Back", "screen.round_back")
        self.go = key_button("Enter", "Game over", "screen.confirm", id="go")

    def body(self) -> ComposeResult:
        yield self.notice
        with Horizontal(id="placards"):
            yield Vertical(self.pause, self.oath, self.aims, self.visions, id="goals")
            with Vertical(id="round"):
                yield self.dial
                yield VerticalScroll(self.endings, self.brief_endings, can_focus=False)
        yield self.seats
        pause = key_button("z", "Pause", "screen.pause")
        seats = key_button("s", "Seats", "app.command('s')")
        yield HorizontalGroup(self.next, self.back, pause, seats, self.go, id="buttons")

    @property
    def round(self) -> int:
        return self.view.play.round or 1

    def draw(self) -> None:
        view, game = self.view, self.view.game()
        world, seated = game.ruleset.box.set_up(game.world, view.seats), view.story(game.number)
        self.bar.entitle(f"Game {game.number}", f"· {view.name} · round {self.round}")
        self.oath.show(world.oath)
        self.aims.show(rounds.aims(world))
        self.visions.show(VisionsLook(rounds.visions(world), rounds.VISIONS_NEED))
        now = rounds.in_round(world, self.round)
        self.dial.show(RoundLook(self.round, ROUNDS, now.call))
        rewrite(self.endings, _endings(now.endings))
        rewrite(self.brief_endings, _brief_endings(now.endings))
        self.seats.show(self._seats(game, seated))
        paused, last = self._show_pause(seated), self.round == ROUNDS
        relabel(self.next, "Space", "Play on" if paused else "Next round")
        self.next.disabled, self.back.disabled = last and not paused, self.round == 1 or paused
        self.next.variant = "primary" if paused else "default"
        self.go.variant = "default" if paused else "primary"

    def _seats(self, game: Game, seated: Story) -> tuple[SeatLook, ...]:
        """Until somebody says who plays, every board is shown."""
        state, seats = self.view.play, self.view.seats
        said = tuple(player.board for player in seating_of(seats, seated, game.ruleset))
        world = game.ruleset.box.set_up(game.world, seats)
        order, turn = state.in_order(seats), state.pause and state.pause.turn
        return tuple(
            SeatLook(
                board,
                short_name(seated, board),
                world.role(board),
                place if order else 0,
                board is turn,
            )
            for place, board in enumerate(
                order or (said if len(said) > 1 else game.ruleset.boards), 1
            )
        )

    def _show_pause(self, seated: Story) -> bool:
        state = self.view.play
        paused = state.pause is not None
        self.query_one("#goals").set_class(paused, "-paused")
        self.set_focus(self.pause if paused else None)
        if paused:
            self.headline.show("Paused")
            where = ink.plain(f"{capital(paused_at(state, seated))}.", "bold")
            rewrite(self.note, ink.lines((where, Content(""), ink.plain(state.note))))
        return paused

    def help(self) -> Sequence[str]:
        game = self.view.game()
        endings = rounds.in_round(game.world, self.round).endings
        return [
            *(f"{each.name}: {each.how}" for each in endings),
            "Counting rounds is optional. It only suggests how the game was won, and is not "
            "recorded. The oath and the roles are those that the game began with.",
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """With neither to take back, Ctrl+Z is the record's undo."""
        paused = self.view.play.pause is not None
        return {"round_back": self.round > 1 and not paused, "unpause": paused}.get(action, True)

    def action_unpause(self) -> None:
        self.start(play.play_on)

    def action_go_on(self) -> None:
        self.start(play.play_on if self.view.play.pause else partial(play.move_round, by=1))

    def action_round_back(self) -> None:
        self.start(partial(play.move_round, by=-1))

    def action_pause(self) -> None:
        self.start(play.pause)

    def action_leave(self) -> None:
        self.start(play.leave)

    def action_confirm(self) -> None:
        self.start(people.end_game)


def _endings(endings: Sequence[Ending]) -> Content:
    each = (ink.lines((ink.heading(e.name), ink.plain(e.how))) for e in endings)
    return Content("\n\n").join((ink.plain("HOW IT CAN END THIS ROUND", "bold $dim"), *each))


def _brief_endings(endings: Sequence[Ending]) -> Content:
    return ink.lines(ink.lines((ink.heading(e.name), ink.plain(e.briefly))) for e in endings)
