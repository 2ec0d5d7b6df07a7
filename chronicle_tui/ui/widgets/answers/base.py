"""What every way of answering has, and the widget that shows whichever a question needs."""

from collections.abc import Sequence

from attrs import evolve
from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var
from textual.widget import Widget

from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.engine.questions import Option, PickMany, PickOne, Question
from chronicle_tui.core.engine.scene import Scene
from chronicle_tui.core.record.game import Story
from chronicle_tui.ui.widgets.buttons import key_button, relabel
from chronicle_tui.ui.widgets.clear import ClearColumn

NO_STORY = Story()


def number_keys(does: str) -> list[Binding]:
    return [Binding(str(n), f"number({n})", does, show=False) for n in range(1, 10)]


class Answer(ClearColumn):
    """Watchers of `draft` run at once, so an answer and its effect are painted in one frame."""

    draft: var[Decision | None] = var(None, init=False)
    slot: var[int] = var(0, init=False)  # the site that the cursor is on
    takes_enter: var[bool] = var(False, init=False)  # Enter now `enter_does`, and doesn't commit
    enter_does = "Add it"
    doubt: var[str] = var("", init=False)  # something to say about the answer so far
    question: Question | None = None
    story = NO_STORY  # for the names of those at the boards
    is_picture = False  # it takes whatever height the checklist leaves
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
        """A default that was only the first of several now stands as the answer."""

    def pick_slot(self, slot: int) -> bool:
        """A site was clicked. False if that means nothing here."""
        return False


class Answers(ClearColumn):
    BINDINGS = [Binding("w", "screen.explain", "Why some answers are not allowed", show=False)]

    draft: var[Decision | None] = var(None, init=False)
    slot: var[int] = var(0, init=False)
    doubt: var[str] = var("", init=False)

    def __init__(self, *ways: Answer) -> None:
        super().__init__()
        self.ways = ways
        self._touched, self.story = False, NO_STORY
        self.current: Answer | None = None
        self.question: Question | None = None
        self.why = key_button("w", "", "screen.explain", id="why")

    def compose(self) -> ComposeResult:
        """`why` is placed by whoever shows this, among its own buttons."""
        yield from self.ways

    def on_mount(self) -> None:
        for way in self.ways:
            self.watch(way, "draft", self._follow, init=False)
            self.watch(way, "slot", self._follow, init=False)
            self.watch(way, "doubt", self._follow, init=False)

    def ask(self, question: Question, scene: Scene, story: Story = NO_STORY) -> None:
        """Asking again what is already being answered disturbs nothing."""
        if (
            self.question
            and story.names == self.story.names
            and self.draft
            and question == evolve(self.question, default=self.draft.answer)
        ):
            return
        self.question, self.scene, self.story, self.current = question, scene, story, None
        chosen = next((way for way in self.ways if way.takes(question)), None)
        for way in self.ways:
            way.display = way is chosen
        self._touched = False
        if chosen:
            chosen.doubt, chosen.story = "", story
            chosen.ask(question, scene)
        self.display, self.current = chosen is not None, chosen
        count = len(self.barred)
        self.why.display = count > 0
        relabel(self.why, "w", f"Not allowed: {count}")
        self._follow()

    def _follow(self) -> None:
        if self.current:
            self.slot, self.draft = self.current.slot, self.current.draft
            self.doubt = self.current.doubt
        elif self.question and not self.display:
            self.slot, self.draft, self.doubt = 0, self.question.decision(self.question.default), ""

    @property
    def barred(self) -> tuple[Option, ...]:
        if not isinstance(self.question, PickOne | PickMany):
            return ()
        return tuple(option for option in self.question.options if option.why_not)

    def ready(self) -> bool:
        """A default that is only the first of several is not taken by one bare Enter."""
        if self.current and self.question and self.question.unsure and not self._touched:
            self.touch()
            self.current.doubt = self.question.unsure
            return False
        return self.current is None or self.current.ready()

    def touch(self) -> None:
        if self.current and not self._touched:
            self.current.accept_default()
        self._touched = True
        if self.current and self.question and self.current.doubt == self.question.unsure:
            self.current.doubt = ""

    def pick_slot(self, slot: int) -> bool:
        self.touch()
        return self.current is not None and self.current.pick_slot(slot)

    def on_key(self) -> None:
        self.touch()

    def on_click(self) -> None:
        self.touch()

    def bend(self, option: Option | None) -> None:
        """Take a barred option into the answer, as a house rule."""
        if option and self.question and self.draft:
            many = isinstance(self.question, PickMany)
            answer = tuple({*self.draft.answer, option.value}) if many else option.value
            self.ask(evolve(self.question, default=answer, unsure=""), self.scene, self.story)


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
