"""What every way of answering has, and the widget that shows whichever a question needs."""

from collections.abc import Callable, Sequence

from attrs import evolve
from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var
from textual.widget import Widget

from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.game import Story
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.questions import Option, PickMany, PickOne, Question
from chronicle_tui.core.view import Preview
from chronicle_tui.ui.widgets.buttons import key_button
from chronicle_tui.ui.widgets.clear import ClearColumn

NO_STORY = Story()


def number_keys(does: str) -> list[Binding]:
    return [Binding(str(n), f"number({n})", does, show=False) for n in range(1, 10)]


class Answer(ClearColumn):
    """Watchers of `draft` run at once, so an answer and its effect are painted in one frame."""

    draft: var[Decision | None] = var(None, init=False)
    # Any change to the draft sets this. So must a pick that leaves the draft as it was offered.
    touched: var[bool] = var(False, init=False)
    slot: var[int] = var(0, init=False)  # the site that the cursor is on
    takes_enter: var[bool] = var(False, init=False)  # Enter now `enter_does`, and doesn't commit
    enter_does = "Add it"
    doubt: var[str] = var("", init=False)  # something to say about the answer so far
    question: Question | None = None
    story = NO_STORY  # for the names of those at the boards
    is_picture = False  # it takes whatever height the checklist leaves
    names_cards = False  # its two lists need the figure's room
    leads = False  # it is a choice, so it comes before the step's moves
    counts_picks = False  # `pick` says when it has as many as it needs
    is_wide = False  # it leaves no room for a figure beside it

    @property
    def rows(self) -> int:
        """How many lines it has, if it is a list."""
        return 0

    def takes(self, question: Question) -> bool:
        raise NotImplementedError

    def ask(self, question: Question, scene: Scene) -> None:
        """Start from the question's default."""
        raise NotImplementedError

    @property
    def entry(self) -> Widget:
        """What the keys go to."""
        return self

    def ready(self) -> bool:
        """Enter was pressed. False if it was needed here, and so doesn't commit."""
        return True

    def accept_default(self) -> None:
        """What was only offered now stands as the answer so far."""
        self.touched = True

    def pick(self, number: int) -> bool:
        """The one answer with that number. False if there is none."""
        return False

    def pick_slot(self, slot: int) -> bool:
        """A site was clicked. False if that means nothing here."""
        return False


class Answers(ClearColumn):
    """`draft` is what Enter would give, and `given` is the same once somebody has had a hand in it.
    Watchers of `draft` hear of a change in either."""

    BINDINGS = [Binding("w", "screen.explain", "Why some answers are not allowed", show=False)]

    draft: var[Decision | None] = var(None, init=False)
    slot: var[int] = var(0, init=False)
    doubt: var[str] = var("", init=False)

    def __init__(self, *ways: Answer) -> None:
        super().__init__()
        self.ways = ways
        self.given: Decision | None = None
        self.story = NO_STORY
        self.current: Answer | None = None
        self.question: Question | None = None
        self.why = key_button("w", "Why not?", "screen.explain", id="why")

    def compose(self) -> ComposeResult:
        """`why` is placed by whoever shows this, among its own buttons."""
        yield from self.ways

    def on_mount(self) -> None:
        for way in self.ways:
            self.watch(way, "draft", self._answered, init=False)
            for name in ("touched", "slot", "doubt"):
                self.watch(way, name, self._follow, init=False)

    def ask(self, question: Question, scene: Scene, story: Story = NO_STORY) -> None:
        """Asking again what is already being answered disturbs nothing."""
        if self.question and self.draft and story.names == self.story.names:
            unsure = self.question.unsure if self.unpicked else ""
            if question == evolve(self.question, default=self.draft.answer, unsure=unsure):
                self.scene = scene
                return
        self.question, self.scene, self.story, self.current = question, scene, story, None
        chosen = next((way for way in self.ways if way.takes(question)), None)
        for way in self.ways:
            way.display = way is chosen
        if chosen:
            chosen.touched, chosen.doubt, chosen.story = False, "", story
            chosen.ask(question, scene)
        self.display, self.current = chosen is not None, chosen
        self.why.display = bool(self.barred)
        self._follow()

    def _answered(self) -> None:
        if self.current and self.question:
            self.current.set_reactive(Answer.touched, True)
            self._follow()
            if self.current.doubt == self.question.unsure:
                self.current.doubt = ""

    def _follow(self) -> None:
        way, before = self.current, (self.draft, self.given)
        if way:
            draft, self.given = way.draft, way.draft if way.touched else None
        elif self.question and not self.display:
            draft, self.given = self.question.decision(self.question.default), None
        else:
            return
        self.set_reactive(Answers.draft, draft)
        if (draft, self.given) != before:
            self.mutate_reactive(Answers.draft)
        self.slot, self.doubt = (way.slot, way.doubt) if way else (0, "")

    @property
    def unpicked(self) -> bool:
        """The draft is only the first of several answers, and nobody has picked it."""
        return bool(self.current and self.question and self.question.unsure and not self.given)

    def preview(self, foresee: Callable[[Decision], Preview]) -> Preview:
        """What the draft would do. Nothing follows from one that nobody has picked."""
        return foresee(self.draft) if self.draft and not self.unpicked else Preview(self.scene)

    def enter_does(self, otherwise: str) -> str:
        if self.current and self.current.takes_enter:
            return self.current.enter_does
        return "Pick" if self.unpicked and isinstance(self.question, PickOne) else otherwise

    @property
    def barred(self) -> tuple[Option, ...]:
        if not isinstance(self.question, PickOne | PickMany):
            return ()
        return tuple(option for option in self.question.options if option.why_not)

    def ready(self) -> bool:
        """A default that is only the first of several is not taken by one bare Enter."""
        if self.current is None or self.question is None:
            return True
        if not self.current.ready():
            return False
        if self.unpicked:
            self.current.accept_default()
            self.current.doubt = self.question.unsure
            return False
        return True

    def pick_slot(self, slot: int) -> bool:
        return self.current is not None and self.current.pick_slot(slot)

    def bend(self, option: Option | None) -> None:
        """Take a barred option into the answer, as a house rule."""
        if option and self.question and self.draft:
            many = isinstance(self.question, PickMany)
            answer = tuple({*self.draft.answer, option.value}) if many else option.value
            self.ask(evolve(self.question, default=answer, unsure=""), self.scene, self.story)
            if self.current:
                self.current.accept_default()


def picks(question: PickOne | PickMany) -> tuple[object, ...]:
    return question.default if isinstance(question, PickMany) else (question.default,)


def offered(question: PickOne | PickMany) -> list[Option]:
    """The legal options, and any that a house rule has let in."""
    return [
        o for o in question.options if not o.why_not or (o.bendable and o.value in picks(question))
    ]


def decided(question: PickOne | PickMany, chosen: Sequence[Option]) -> Decision:
    house_rule = any(option.why_not for option in chosen)
    if isinstance(question, PickMany):
        return question.decision(tuple(option.value for option in chosen), house_rule)
    return question.decision(chosen[0].value if chosen else question.default, house_rule)
