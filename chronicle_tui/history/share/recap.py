"""What the message and the picture tell of a game."""

from collections.abc import Sequence

from chronicle_tui.core.english import games_label
from chronicle_tui.core.game import Outcome
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.oath.terms import Oath
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.values import frozen
from chronicle_tui.history import chronicler
from chronicle_tui.history.timeline import Ending, Entry, endings
from chronicle_tui.words.labels import way_phrase


@frozen
class Recap:
    campaign: str
    number: int
    outcome: Outcome
    chapter: chronicler.Chapter
    drafted_title: str
    news: tuple[tuple[str, str], ...]  # a heading and its text
    oath: Oath | None  # the one vowed after it, if that is known
    scene: Scene | None  # the world that it left, if any of the map is on record
    follows: bool = True  # False: the oath and the scene are only the next on record
    constellation: str | None = None

    @property
    def how(self) -> str:
        return way_phrase(self.outcome)

    @property
    def oath_heading(self) -> str:
        return "The new oath" if self.follows else "Next on record"


def recap(campaign: str, entries: Sequence[Entry], number: int | None) -> Recap:
    """`entries` are the whole timeline, without spoilers."""
    ending = _ending(entries, number)
    number, scene = ending.number, ending.after and ending.after.world.scene()
    return Recap(
        campaign,
        number,
        ending.outcome,
        chronicler.chapter(entries, number),
        chronicler.draft(entries, number).title,
        tuple(chronicler.ceremony(entries, number)),
        ending.vowed,
        scene if scene and (scene.mapped or any(site.faceup for site in scene.map)) else None,
        ending.changes is None or ending.changes.follows,
        ending.account.constellation if ending.account else None,
    )


def _ending(entries: Sequence[Entry], number: int | None) -> Ending:
    finished = {each.number: each for each in endings(entries)}
    if not finished:
        raise Refusal("This campaign has no finished game on record, so there is none to share.")
    if number is None or number in finished:
        return finished[max(finished) if number is None else number]
    if number == entries[-1].number:
        cause = f"Game {number} is not finished yet"
    else:
        cause = f"The end of game {number} is not on record"
    raise Refusal(f"{cause}. You can share {games_label(finished)}.")
