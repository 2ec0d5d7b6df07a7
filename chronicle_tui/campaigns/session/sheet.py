"""One game's answers, to read and to change. Nothing is saved until the sheet is accepted."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial

from attrs import evolve, field

from chronicle_tui.campaigns.session import Session, commits
from chronicle_tui.campaigns.session.commits import Revised
from chronicle_tui.core import chronicle, editing, topics, view
from chronicle_tui.core.decisions import Decision, Given, Key
from chronicle_tui.core.editing import NOT_GIVEN, Editable
from chronicle_tui.core.game import Outcome
from chronicle_tui.core.moves import Action
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.questions import Question
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.revising import Asked, Reach, Record
from chronicle_tui.core.values import frozen
from chronicle_tui.core.veil import Veil
from chronicle_tui.core.view import Preview
from chronicle_tui.words import changes

VEILED = "Whatever this brings out of hiding is shown once you accept."


class Part(Enum):
    ANSWER = auto()
    OPEN = auto()  # it has yet to be answered
    LATER = auto()  # it comes after an open one
    CORRECTION = auto()
    PARKED = auto()
    BOX = auto()  # a fact about the box, as the record has it


@frozen
class Line:
    part: Part
    key: Key
    label: str
    value: str
    step: int = 0
    was: str = ""
    place: int = 0  # among the record's answers, or among the parked


@frozen
class Asking:
    """A line's question, with the table as it was when that question came up."""

    question: Question
    scene: Scene
    foresee: Callable[[Decision], Preview] = field(eq=False)


@frozen
class SheetView:
    game: int
    turn: int
    lines: tuple[Line, ...]
    box: Callable[[], tuple[Line, ...]]  # the facts about it, which take longer to list
    ask: Callable[[Line], Asking]
    scene: Scene
    seated: Outcome
    changed: bool
    filling: bool  # the quick way, so each answer to the open line is given at once
    news: tuple[str, ...] = ()
    losses: tuple[str, ...] = ()  # what a shuffle prevents
    moves: tuple[Action, ...] = ()
    lit: tuple[int, ...] = ()


class Sheet:
    def __init__(self, session: Session, filling: bool = False) -> None:
        self.session, self.filling = session, filling
        self.old = session.record if filling else session.at_hand
        self.words = self.old.ruleset.sheet
        self.pending: Revised | Asked | None = None
        self._edits: list[
            tuple[Decision | None, Revised | Asked | None]
        ] = []  # with what was before
        self._veiled: tuple[Revised | Asked, Veil] | None = None

    @property
    def record(self) -> Record:
        """With the changes so far, up to any question that they raise."""
        if isinstance(self.pending, Asked):
            return self.pending.record
        return self.pending.new if self.pending else self.old

    @property
    def is_outdated(self) -> bool:
        """The record has changed by another way, as when someone was seated."""
        return self.old is not (self.session.record if self.filling else self.session.at_hand)

    @property
    def _wanted(self) -> tuple[Given, ...]:
        waiting = self.pending.waiting if isinstance(self.pending, Asked) else ()
        return (*self.record.given, *waiting)

    @property
    def changed(self) -> bool:
        if not isinstance(self.pending, Revised):
            return self.pending is not None
        change, new = self.pending.change, self.pending.new
        return bool(change.before or change.after) or _parked(new) != _parked(self.old)

    # Reading

    def _veil(self, spoilers: bool) -> Veil:
        if spoilers or self.pending is None:
            return Veil(self.old.now.world.catalogue)
        if self._veiled is None or self._veiled[0] is not self.pending:
            self._veiled = self.pending, Veil.between(self.old, self.record, self._given)
        return self._veiled[1]

    def view(self, spoilers: bool) -> SheetView:
        record, story = self.record, self.session.story(self.old.game)
        veil = self._veil(spoilers).at(record.now)
        seated = Outcome(record.now.picked(topics.WINNER), story=story)
        shown = SheetView(
            game=self.old.game,
            turn=self.old.now.turn,
            lines=tuple(self._lines(spoilers)),
            box=lambda: tuple(self._box(spoilers)),
            ask=partial(self.asking, spoilers=spoilers),
            scene=veil.over(view.scene(record.now, spoilers)),
            seated=seated,
            changed=self.changed,
            filling=self.filling and not self.changed,
        )
        if not (self.changed and isinstance(self.pending, Revised)):
            return shown
        old, new = (veil.over(view.goal(each.now, None, False)) for each in (self.old, record))
        news = [
            *record.ruleset.reports.news(old.done, new.done),
            *changes.parking(self.old, record),
        ]
        if changes.outdated(changes.stamped(story, self.old.now), record.now):
            news.append(changes.STORY_OUTDATED)
        if veil.hidden:
            news.append(VEILED)
        moves = veil.over_words(self.pending.work.owed().left) if self.pending.work else ()
        if self.filling and not record.finished:
            moves = tuple(each for each in moves if not each.step)
        losses = tuple(dict.fromkeys(each.loss for each in moves if each.loss))
        return evolve(
            shown, news=tuple(news), losses=losses, moves=moves, lit=changes.lit(old, new)
        )

    def _lines(self, spoilers: bool) -> Iterator[Line]:
        veil = self._veil(spoilers)
        before = list(_told(self.old, spoilers, veil))
        was = {(line.part, line.key): line for line in before}
        lines = list(_told(self.record, spoilers, veil)) if self.pending else list(was.values())
        for line in lines:
            old = was.pop((line.part, line.key), None)
            changed = self.pending and line.value != (old and old.value)
            line = _changed(line, old) if changed else line
            if line.part is Part.ANSWER:
                yield line
        if asked := self._open():
            old = was.pop((Part.ANSWER, asked.key), None)
            label, step = self.words.label(*asked.key), self.record.now.step
            yield Line(Part.OPEN, asked.key, label, "?", step, old.value if old else "")
            later = [evolve(e, part=Part.LATER) for e in was.values() if e.part is Part.ANSWER]
            yield from (
                (each for each in later if each.step >= step)
                if self.pending
                else (
                    Line(Part.LATER, (topic, 0), self.words.label(topic), "", at)
                    for at, topic in self.words.to_come(self.record.now, asked.topic)
                )
            )
        corrected = {line.key for line in before if line.part is Part.CORRECTION}
        for line in lines:
            if line.part is Part.CORRECTION:
                yield evolve(line, was="" if line.key in corrected else NOT_GIVEN)
        for place, each in enumerate(self.record.parked):
            if each in _parked(self.record):
                decision = view.decision(self.record.ruleset, each.decision, None, spoilers)
                label, value = self.words.label(*each.key), self.words.value(decision, None)
                yield Line(Part.PARKED, each.key, label, value, place=place)

    def _open(self) -> Question | None:
        if isinstance(self.pending, Asked):
            return self.pending.question
        return chronicle.ask(self.record.now) if self.filling and not self.changed else None

    def _box(self, spoilers: bool) -> Iterator[Line]:
        whole = self._veil(spoilers)
        for each in editing.facts(self.record):
            veil = whole.at(each.state)
            asked = view.question(veil.over_question(each.question, each.state), (), spoilers)
            value = self.words.fact(asked, veil.over(view.scene(each.state, spoilers)))
            yield Line(Part.BOX, asked.key, self.words.label(*asked.key), value, each.state.step)

    def asking(self, line: Line, spoilers: bool) -> Asking:
        veil = self._veil(spoilers)
        if line.part is Part.OPEN and not self.changed:
            seats = self.session.campaign.seats(self.old.game)
            state, question = (
                self.old.now,
                self.words.quickly(view.among(self.session.view(spoilers), seats).question),
            )
        else:
            editable = self.editable(line)
            state = editable.state
            asked = veil.at(state).over_question(editable.question, state)
            question = view.question(asked, (), spoilers)
            if question.topic is topics.WINNER:
                question = evolve(question, hint="")  # it is too late to leave things lying
        state = veil.at(state).over(state)
        foresee = partial(view.preview, state, spoilers=spoilers)
        return Asking(question, view.scene(state, spoilers), foresee)

    def editable(self, line: Line) -> Editable:
        record = self.record
        if line.part is Part.OPEN and isinstance(self.pending, Asked):
            return editing.raised(self.pending)
        if line.part is Part.ANSWER:
            return editing.answer(record, self._wanted, line.place)
        if line.part is Part.CORRECTION:
            return editing.correction(record, line.place)
        if line.part is Part.PARKED:
            raise Refusal(
                "This correction no longer fits. It returns when it does; Delete drops it."
            )
        fact = next((e for e in editing.facts(record) if e.question.key == line.key), None)
        if fact is None or line.part is Part.LATER:
            raise Refusal("First answer the line that is open.")
        return fact

    # Changing

    def answer(self, line: Line, decision: Decision) -> None:
        editable = self.editable(line)
        if refusal := view.preview(editable.state, decision, spoilers=False).refusal:
            raise Refusal(self._veil(False).at(editable.state, decision).over_words(refusal))
        parked = self.record.without_earlier(decision.key).parked
        self._edit(decision, editable.wanted(self._wanted, decision), parked)

    def remove(self, line: Line) -> None:
        """A correction, standing or parked."""
        wanted, parked = list(self._wanted), list(self.record.parked)
        del (parked if line.part is Part.PARKED else wanted)[line.place]
        self._edit(None, tuple(wanted), tuple(parked))

    def _edit(
        self, decision: Decision | None, wanted: tuple[Given, ...], parked: tuple[Given, ...]
    ) -> None:
        record, quick = evolve(self.old, parked=parked), self.session.quick and bool(wanted)
        given = [*self._given, *filter(None, [decision])]
        pending = self.session.work_out(record, wanted, Reach.AS_BEFORE, quick, found=given)
        self._edits.append((decision, self.pending))
        self.pending = evolve(pending, old=self.old) if isinstance(pending, Revised) else pending

    @property
    def _given(self) -> list[Decision]:
        return [decision for decision, _ in self._edits if decision]

    def take_back_edit(self) -> bool:
        if not self._edits:
            return False
        _, self.pending = self._edits.pop()
        return True

    def accept(self) -> list[str]:
        """Returns any warnings."""
        if not isinstance(self.pending, Revised):
            raise Refusal("First answer the line that is open.")
        change, campaign = self.pending.change, self.session.campaign
        earlier = {each.key for each in change.before if not each.correction}
        changed = next((each.topic for each in self._given if each.key in earlier), None)
        if changed and not self.old.follows_the_end(change.before[0]) and not self.filling:
            change = evolve(change, notes=(f"Changed afterwards: {changed}.",))
        with campaign.change():
            if dropped := [each for each in _parked(self.old) if each not in self.record.parked]:
                campaign.keep(self.old.game, [each.decision for each in dropped])
            commits.commit(self.session, self.pending, change)
        return self.pending.doubts


def _changed(line: Line, old: Line | None) -> Line:
    """Of an answer in many parts, as a whole map is, only those that differ are shown."""
    was, now = (each.split("; ") for each in (old.value if old else NOT_GIVEN, line.value))
    gone, new = [part for part in was if part not in now], [p for p in now if p not in was]
    if gone and new:
        was, now = gone, new
    return evolve(line, was="; ".join(was), value="; ".join(now))


def _parked(record: Record) -> list[Given]:
    return [each for each in record.parked if each.correction and not each.taken_back]


def _told(record: Record, spoilers: bool, whole: Veil) -> Iterator[Line]:
    words = record.ruleset.sheet
    for place, given, decision, state in editing.listed(record):
        part = Part.CORRECTION if words.is_correction(given) else Part.ANSWER
        shown = whole.at(record.now).over(view.decision(record.ruleset, decision, state, spoilers))
        for key, value in words.lines(shown, whole.at(state).over(view.scene(state, spoilers))):
            yield Line(part, key, words.label(*key), value, given.step or 0, place=place)
