"""What is saved besides games. docs/save-format.md describes the files."""

from attrs import evolve, field

from chronicle_tui.core import topics
from chronicle_tui.core.decisions import Decision, Given
from chronicle_tui.core.game import Corrections, Game, Story
from chronicle_tui.core.oath.losses import Losses
from chronicle_tui.core.oath.sites import Site
from chronicle_tui.core.oath.terms import Boards, Slots
from chronicle_tui.core.play import Play
from chronicle_tui.core.table import Job, Table
from chronicle_tui.core.values import frozen
from chronicle_tui.rulesets import DEFAULT, named
from chronicle_tui.storage.changes import Change
from chronicle_tui.storage.kept import Cause, Kept

FORMAT = 3


@frozen
class OtherSecret:
    """What a game was dealt with on the machine that it was imported from."""

    game: int
    secret: str = field(repr=False)


@frozen
class Head:
    name: str
    secret: str = field(repr=False)  # all of the app's chance comes from it
    ruleset: str = DEFAULT  # the one that it began with
    other_secrets: tuple[OtherSecret, ...] = ()
    quick: bool = False  # the group goes through a Chronicle on the sheet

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
class Older:
    """How far hands had come, as format 2 saved it."""

    ticked: int | None = None  # of the open question's actions
    done: tuple[Job, ...] = ()  # whatever the record no longer shows
    setup: int = 0
    lid: int | None = None
    moves: tuple[Move, ...] = ()  # a list that can't be worked out again
    moves_ticked: int = 0


@frozen
class Journal:
    """An unfinished Chronicle. The latest game's also has the table and the undo."""

    game: int
    decisions: tuple[Decision, ...] = ()
    parked: tuple[Given, ...] = ()
    lost: Losses = Losses()
    begun: Decision | None = None  # the open answer, once hands have ticked some of its work
    drafts: tuple[Decision, ...] = ()  # half-made answers
    remembered: tuple[Decision, ...] = ()  # answers from elsewhere, to offer where they are legal
    seated: Boards = ()
    notes: tuple[str, ...] = ()
    story: Story = Story()
    done: tuple[Change, ...] = ()  # the last is undone first. Before them, one answer at a time
    undone: tuple[Change, ...] = ()  # the last is redone first
    tables: tuple[Table, ...] = ()  # those that are not simply level with the record
    since: Table | None = None  # where the list of moves at hand began
    older: Older | None = None
    waiting: Corrections | None = None  # format 2's, for when its undone game is back
    play: Play = Play()
    ruleset: str = field(default=DEFAULT, eq=False)

    @property
    def seats(self) -> Boards:
        said = (each.answer for each in reversed(self.decisions) if each.topic is topics.PLAYERS)
        return next(said, self.seated)

    def redone(self) -> tuple[tuple[Decision, ...], tuple[Decision, ...]]:
        """Its answers after every redo, and the corrections between games that those would make."""
        given, corrections = tuple(map(Given, self.decisions)), list[Decision]()
        for change in reversed(self.undone):
            if change.game == self.game:
                given = change.made(given)
            else:
                corrections += (each.decision for each in change.after if each.correction)
        finished = named(self.ruleset).finished
        return tuple(each.decision for each in given if each.step != finished), tuple(corrections)

    @property
    def furthest(self) -> tuple[Decision, ...]:
        return self.redone()[0]

    def having_done(self, change: Change) -> "Journal":
        return evolve(self, done=(*self.done, change)) if self.done or not change.is_plain else self

    def taking_over(self, other: "Journal") -> "Journal":
        """As the latest game's, from the one that was."""
        return evolve(
            self, done=other.done, tables=other.tables, since=other.since, older=other.older
        )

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
    """Its story, its pause's note, its answers and its corrections, as they would be kept."""
    match save:
        case Game():
            game, done, ruleset = save.number, save.chronicle, save.ruleset.name
            found = [Kept(game - 1, cause, save.previous.story)]
            if done:
                found.append(Kept(game - 1, cause, answers=done.decisions, notes=done.notes))
            if save.corrections:
                found.append(Kept(game, cause, answers=save.corrections.decisions))
        case Journal():
            game, (answers, corrections) = save.game, save.redone()
            ruleset, finished = save.ruleset, named(save.ruleset).finished
            later = (each for change in save.undone for each in change.after if change.game == game)
            found = [
                Kept(game, cause, save.story),
                Kept(game, cause, pause_note=save.play.note),
                Kept(game, cause, answers=answers, drafts=save.drafts, notes=save.notes),
                Kept(game, cause, answers=save.decisions),
                Kept(game, cause, answers=corrections),
                Kept(game, cause, answers=save.waiting.decisions if save.waiting else ()),
                Kept(
                    game + 1, cause, answers=tuple(e.decision for e in later if e.step == finished)
                ),
            ]
        case _:
            return []
    return [evolve(each, ruleset=ruleset) for each in found if each]
