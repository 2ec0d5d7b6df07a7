"""One game of a campaign as it is kept: its world, and how the game before it ended."""

from functools import cached_property
from typing import TYPE_CHECKING, Annotated

from attrs import evolve

from chronicle_tui.core import topics
from chronicle_tui.core.decisions import Decision, Given
from chronicle_tui.core.events import Event, Page
from chronicle_tui.core.oath.cards import Card, Cards
from chronicle_tui.core.oath.losses import Losses
from chronicle_tui.core.oath.terms import Board, Oath, Way
from chronicle_tui.core.oath.world import World
from chronicle_tui.core.values import frozen

if TYPE_CHECKING:
    from chronicle_tui.core.accounts import Account
    from chronicle_tui.core.ruleset import Ruleset
    from chronicle_tui.core.state import State

Date = Annotated[str, "date"]  # YYYY-MM-DD, or empty


@frozen
class Player:
    board: Board
    name: str


Seating = tuple[Player, ...]


@frozen
class Recalled:
    """The group's word on a game that is over. In the history it stands over whatever a Chronicle
    or a seed said, and it changes no world."""

    winner: Board | None = None  # these three stand or fall together
    ways: tuple[Way, ...] = ()
    vision: Card | None = None
    players: tuple[Board, ...] = ()
    oath: Oath | None = None  # vowed after it, while the next game's world is not there to say

    @property
    def has_win(self) -> bool:
        return bool(self.winner or self.ways)

    def with_win(self, of: "Recalled | Outcome") -> "Recalled":
        return evolve(self, winner=of.winner, ways=of.ways, vision=of.vision)


@frozen
class Story:
    """The group's own words, which can be edited at any time."""

    date: Date = ""
    note: str = ""
    names: tuple[Player, ...] = ()
    title: str = ""
    written_of: str = ""  # the facts that the words were written of, if those have changed since
    recalled: Recalled = Recalled()

    def name(self, board: Board | None) -> str:
        return next((player.name for player in self.names if player.board is board), "")


@frozen
class Outcome:
    """How a game ended, as far as anyone recorded it."""

    winner: Board | None = None
    ways: tuple[Way, ...] = ()
    vision: Card | None = None
    players: tuple[Board, ...] = ()
    citizens: tuple[Board, ...] = ()  # as that game began
    story: Story = Story()
    chancellor: Board | None = Board.CHANCELLOR  # as play ended. None: there was no Empire

    @property
    def defended(self) -> bool:
        """The Chancellor won."""
        return self.winner is not None and self.winner is self.chancellor

    @property
    def sitter(self) -> str:
        """The Chancellor's name."""
        return self.story.name(self.chancellor)

    @property
    def as_recalled(self) -> "Outcome":
        """As the history has it."""
        said = self.story.recalled
        if said == Recalled():
            return self
        winner, win = said.winner or self.winner, said if said.has_win else self
        players = said.players or self.players
        return evolve(self, winner=winner, ways=win.ways, vision=win.vision, players=players)


@frozen
class FinishedChronicle:
    """Its pages are read as they are; its decisions serve only undo."""

    pages: tuple[Page, ...]  # the end of the game, then each step
    decisions: tuple[Decision, ...]
    notes: tuple[str, ...] = ()
    lost: Losses = Losses()

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(event for page in self.pages for event in page.events)


@frozen
class Seed:
    """The string that a world was imported from."""

    text: str
    doubles: Cards  # cards that it has twice, which would be damage in any other world


@frozen
class Corrections:
    """Corrections made between games, and the world before them."""

    original: World
    decisions: tuple[Decision, ...]


@frozen
class Retired:
    """A game's world under other rules, which the group gave up for a new box before playing it."""

    game: "Game"


@frozen
class Game:
    world: World  # as this game begins
    previous: Outcome = Outcome()
    chronicle: FinishedChronicle | None = None  # the one that made this world
    seed: Seed | None = None
    corrections: Corrections | None = None
    usual_players: tuple[Board, ...] = ()
    suit_digits: str = "012345"  # a leftover of the seed format, carried along
    parked: tuple[Given, ...] = ()  # what no longer fits that Chronicle, or this world
    retired: Retired | None = None

    @property
    def number(self) -> int:
        return self.world.game

    @property
    def ruleset(self) -> "Ruleset":
        return self.world.ruleset

    @property
    def as_recalled(self) -> "Game":
        previous = self.previous.as_recalled
        return self if previous is self.previous else evolve(self, previous=previous)

    @property
    def as_left(self) -> "Game":
        """By the game before, whose Chronicle and history are of its own rules."""
        return evolve(self.retired.game, previous=self.previous) if self.retired else self

    @cached_property
    def account(self) -> "Account | None":
        """Of the Chronicle that made this world, if that is on record."""
        return self.ruleset.history.account(self.chronicle) if self.chronicle else None


def outcome_of(state: "State", story: Story) -> Outcome:
    winner, vision = state.picked(topics.WINNER), state.forcing_vision
    citizens = state.start.citizens
    return Outcome(winner, state.ways, vision, state.players, citizens, story, state.chancellor)


def next_game(game: Game, state: "State", story: Story, notes: tuple[str, ...] = ()) -> Game:
    """The game that a finished Chronicle sets up."""
    return Game(
        state.world,
        outcome_of(state, story),
        FinishedChronicle(state.pages, state.decisions, notes, state.lost),
        usual_players=state.players or game.usual_players,
        suit_digits=game.suit_digits,
    )


@frozen
class Imported:
    """A game that was read from a seed."""

    name: str
    game: Game
    warnings: tuple[str, ...]
    winner_name: str  # as the seed has it, even where the Clockwork Prince took its place
    name_is_short: bool = False  # the winner's, than its stated length


@frozen
class Unnumbered:
    """A world from an export string, which has no name and no number. Its `game` is a guess."""

    world: World
    has_oath: bool  # or else that is a guess too
    warnings: tuple[str, ...]
