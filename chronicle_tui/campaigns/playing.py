"""The game at hand while it is played: its round, its seats' draw, and a pause."""

from secrets import token_hex

from attrs import evolve

from chronicle_tui.campaigns.session import Session
from chronicle_tui.core import rounds
from chronicle_tui.core.chance import Chance
from chronicle_tui.core.oath.terms import Board, Boards
from chronicle_tui.core.play import ROUNDS, Pause, Play
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.text import clean_note


def _save(session: Session, play: Play) -> None:
    """The campaign keeps any note that this writes over."""
    if play != session.journal.play:
        session.campaign.put(evolve(session.journal, play=play))


def begin(session: Session) -> None:
    play = session.journal.play
    _save(session, evolve(play, round=play.round or 1))


def step_away(session: Session) -> None:
    """A look at the page, with nothing done there, begins no game."""
    play = session.journal.play
    if play.round == 1 and not play.pause:
        _save(session, evolve(play, round=0))


def move_round(session: Session, by: int) -> None:
    play = session.journal.play
    _save(session, evolve(play, round=max(1, min(ROUNDS, (play.round or 1) + by))))


def pause(session: Session, round_: int, turn: Board | None, note: str) -> None:
    if session.begun:
        raise Refusal(f"Game {session.number} is over, so it can't be paused.")
    if not 1 <= round_ <= ROUNDS:
        raise Refusal(f"The round must be a number from 1 to {ROUNDS}.")
    _save(session, evolve(session.journal.play, round=round_, pause=Pause(turn, clean_note(note))))


def play_on(session: Session) -> None:
    _save(session, evolve(session.journal.play, pause=None))


def restore_note(session: Session, game: int, note: str) -> None:
    if game != session.number:
        raise Refusal(f"This note is from a pause in game {game}, which is not being played.")
    play = session.journal.play
    pause(session, play.round or 1, play.pause.turn if play.pause else None, note)


def draw_seats(session: Session, playing: Boards) -> Boards:
    """Each draw is a new one, and none is saved until the group sits down."""
    world = session.campaign.shown(None, spoilers=False).world
    return rounds.drawn_seats(
        world.ruleset.box.set_up(world, playing), playing, Chance(token_hex(), session.number)
    )


def sit(session: Session, order: Boards) -> None:
    _save(session, evolve(session.journal.play, order=order))
