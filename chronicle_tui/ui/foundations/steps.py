"""A Screen for each step of the five tasks."""

from collections.abc import Callable

from attrs import evolve
from textual.app import ComposeResult
from textual.binding import Binding

from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.events import one
from chronicle_tui.core.oath.places import Spot
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.view import Preview
from chronicle_tui.rulesets.foundations import LINEAGES, RULESET, order
from chronicle_tui.rulesets.foundations.events import Crowned
from chronicle_tui.rulesets.foundations.world import Site
from chronicle_tui.ui.foundations import figures, pictures
from chronicle_tui.ui.foundations.answers import BuildAt, InOrder, PadForm, RowsPicker, Slots, Words
from chronicle_tui.ui.step_screen import StepScreen
from chronicle_tui.ui.widgets.answers.answer import Answer, Answers
from chronicle_tui.ui.widgets.answers.lists import Choice, Ticks
from chronicle_tui.ui.widgets.answers.numbers import Counters
from chronicle_tui.ui.widgets.answers.picker import Picker
from chronicle_tui.ui.widgets.answers.tiles import BoardTiles, OathTiles
from chronicle_tui.ui.widgets.buttons import key_button
from chronicle_tui.ui.widgets.canvas import clipped
from chronicle_tui.ui.widgets.scene.marks import Marks


class Task(StepScreen):
    ruleset, leads_unseen_moves = RULESET, True

    def __init__(self, *ways: Answer) -> None:
        super().__init__(Answers(*ways), figures.FIGURES[self.step - 1]() if self.step else None)

    def draw(self) -> None:
        super().draw()
        # That a lineage is in the box, or a slot empty, needs no explaining.
        self.answers.why.display = any(option.bendable for option in self.answers.barred)

    def whose(self) -> str:
        crowned = one((e for page in self.view.pages for e in page.events), Crowned)
        if crowned is None:
            return "everyone"
        board = {order.WORLD: crowned.world_task, order.BEACON: crowned.beacon_task}.get(
            self.step, crowned.winner
        )
        name = self.view.outcome.story.name(board)
        return clipped(name, 14) if name else str(board)

    def picture(self, foreseen: Preview, draft: Decision) -> tuple[Scene, Marks]:
        return pictures.picture(foreseen, draft, self.touches)

    def drawn(self, foreseen: Preview) -> Preview:
        return pictures.with_the_past(self.view.pages, foreseen)


class EndOfGame(Task):
    BINDINGS = [Binding("s", "app.command('s')", "Say who sat where", show=False)]
    step = order.END

    def __init__(self) -> None:
        super().__init__(BoardTiles(LINEAGES), Choice(), InOrder(), Counters())
        self.seats = key_button("s", "Seats", "app.command('s')", id="who-played")
        self.quick = key_button(">", "Quick", "app.command('>')", id="quick")

    def buttons(self) -> ComposeResult:
        yield from (self.seats, self.quick)

    def draw(self) -> None:
        self.seats.display = self.quick.display = self.view.turn == 0
        super().draw()

    def picture(self, foreseen: Preview, draft: Decision) -> tuple[Scene, Marks]:
        """The record has yet to hear what came out of the Atlas."""
        sites = (Site() if site.is_absent else site for site in foreseen.scene.map)
        return evolve(foreseen.scene, map=tuple(sites), mapped=False), Marks()


class Legacies(Task):
    step = order.LEGACIES

    def __init__(self) -> None:
        super().__init__(RowsPicker(), Ticks(), Picker(), Choice(), PadForm())


class Crown(Task):
    step, touches = order.CROWN, (Spot.BOARDS,)

    def __init__(self) -> None:
        super().__init__(BoardTiles(LINEAGES))

    def draw(self) -> None:
        self.view = evolve(self.view, scene=self._crowned(self.view.scene))
        super().draw()

    def picture(self, foreseen: Preview, draft: Decision) -> tuple[Scene, Marks]:
        return self._crowned(foreseen.scene), Marks(self.touches)

    def _crowned(self, scene: Scene) -> Scene:
        """The boards have changed before the tasks are shared out, which ends the step."""
        crowned = one(self.view.goal.due, Crowned)
        return pictures.after_the_crown(scene, crowned) if crowned else scene


class Citizenship(Task):
    step, touches = order.CITIZENSHIP, (Spot.BOARDS,)

    def __init__(self) -> None:
        super().__init__(Ticks(), RowsPicker(), Choice())


class Empire(Task):
    step = order.EMPIRE

    def __init__(self) -> None:
        super().__init__(Slots(), Ticks())


class Build(Task):
    step = order.BUILD

    def __init__(self) -> None:
        super().__init__(BuildAt(), Choice(), Picker(), Ticks())


class Relics(Task):
    step, touches = order.RELICS, (Spot.RELICS,)

    def __init__(self) -> None:
        super().__init__(Counters())


class Score(Task):
    step = order.SCORE

    def __init__(self) -> None:
        super().__init__(PadForm(), Choice())


class Vow(Task):
    step, touches = order.OATH, (Spot.GOAL,)
    leads_unseen_moves = False  # the map shows its one move

    def __init__(self) -> None:
        StepScreen.__init__(self, Answers(OathTiles()))  # the oaths are their own figure


class World(Task):
    step, touches = order.WORLD, (Spot.WORLD_DECK, Spot.DISPOSSESSED)

    def __init__(self) -> None:
        super().__init__(Counters())


class Beacon(Task):
    step, touches = order.BEACON, (Spot.STACKS,)

    def __init__(self) -> None:
        super().__init__(InOrder(), Choice(), Counters())


class Stars(Task):
    step, touches = order.STARS, (Spot.SITES,)

    def __init__(self) -> None:
        super().__init__(Words(), Counters())


SCREENS: tuple[Callable[[], Task], ...] = (
    EndOfGame, Legacies, Crown, Citizenship, Empire, Build, Relics, Score, Vow, World, Beacon,
    Stars,
)  # fmt: skip
