"""What is saved besides games. docs/save-format.md describes the files."""

from attrs import evolve, field, frozen

from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.answers import Boards, Slots
from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.pieces.world import Site
from chronicle_tui.core.record.game import Corrections, Game, Story
from chronicle_tui.storage.kept import Cause, Kept

FORMAT = 3
RULESET = "base"


@frozen
class OtherSecret:
    """What a game was dealt with on the machine that it was imported from."""

    game: int
    secret: str = field(repr=False)


@frozen
class Head:
    name: str
    secret: str = field(repr=False)  # all of the app's chance comes from it
    ruleset: str = RULESET
    other_secrets: tuple[OtherSecret, ...] = ()

    def secret_of(self, game: int) -> str:
        return next((each.secret for each in self.other_secrets if each.game == game), self.secret)


@frozen
class Move:
    text: str
    detail: str = ""
    take: Slots = ()  # these three are lit on the map
    put: Slots = ()
    at: Slots = ()
    map: tuple[Site | None, ...] = ()  # as hands find it, without secrets. None is an empty slot


@frozen
class Place:
    """In a checklist outside the steps."""

    title: str
    ticked: int = 0


@frozen
class WayBack:
    """What a mend has written over, for as long as it can be called off."""

    mended: str  # a digest of the record as the mend left it
    game: Game | None  # None if the mend left it alone
    place: Place | None
    # The rest are the journal's.
    decisions: tuple[Decision, ...]
    cursor: int
    remembered: tuple[Decision, ...]
    notes: tuple[str, ...]
    ticked: int | None
    drafts: tuple[Decision, ...]


@frozen
class Chore(Place):
    """A checklist outside the steps that hands are partway through."""

    moves: tuple[Move, ...] = ()  # only where they can't be worked out again
    way_back: WayBack | None = None


@frozen
class Journal:
    """An unfinished Chronicle. Decisions from the cursor on were undone, and can be redone."""

    game: int
    decisions: tuple[Decision, ...] = ()
    cursor: int = 0
    remembered: tuple[Decision, ...] = ()  # answers to offer again
    notes: tuple[str, ...] = ()
    story: Story = Story()
    ticked: int | None = None  # how many actions of the open question are done
    chore: Chore | None = None
    drafts: tuple[Decision, ...] = ()  # half-made answers
    corrections: Corrections | None = None  # its game's, while the Chronicle before it is reopened

    @property
    def standing(self) -> tuple[Decision, ...]:
        return self.decisions[: self.cursor]

    @property
    def undone(self) -> tuple[Decision, ...]:
        return self.decisions[self.cursor :]

    @property
    def seats(self) -> Boards:
        said = (*reversed(self.standing), *self.remembered)
        return next((each.answer for each in said if each.topic is topics.PLAYERS), ())

    def noted(self, *notes: str) -> "Journal":
        return evolve(self, notes=tuple(dict.fromkeys((*self.notes, *notes))))


@frozen
class Bundle:
    """A whole campaign as one value, which is what a JSON export holds."""

    campaign: Head
    games: tuple[Game, ...]
    journals: tuple[Journal, ...] = ()
    kept: tuple[Kept, ...] = ()


Save = Head | Game | Journal | Kept  # what one file holds


def typed_in(save: Save, cause: Cause) -> list[Kept]:
    """Its story, its answers and its corrections, as they would be kept."""
    match save:
        case Game():
            game, done = save.number, save.chronicle
            found = [Kept(game - 1, cause, save.previous.story)]
            if done:
                found.append(Kept(game - 1, cause, answers=done.decisions, notes=done.notes))
        case Journal():
            game, answers = save.game, save.decisions
            found = [
                Kept(game, cause, save.story),
                Kept(game, cause, answers=answers, drafts=save.drafts, notes=save.notes),
            ]
        case _:
            return []
    if save.corrections:
        found.append(Kept(game, cause, answers=save.corrections.decisions))
    return [each for each in found if each]
