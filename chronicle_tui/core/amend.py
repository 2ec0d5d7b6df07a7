"""Changing an earlier answer. The Chronicle is performed again, keeping what the change leaves."""

from collections.abc import Sequence

from attrs import evolve, frozen

from chronicle_tui.core import chronicle
from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.answers import Draw, MapTold, Numbers, Slots
from chronicle_tui.core.engine.decisions import Decision, Key
from chronicle_tui.core.engine.events import DeckRebuilt, Event, MapCleaned
from chronicle_tui.core.engine.questions import Confirm, Question
from chronicle_tui.core.engine.state import State
from chronicle_tui.core.mending import carrying
from chronicle_tui.core.mending.difference import Difference, difference
from chronicle_tui.core.mending.standing import Standing, one
from chronicle_tui.core.pieces.cards import Cards
from chronicle_tui.core.pieces.piles import without
from chronicle_tui.core.pieces.terms import FINISHED, Refusal, Suit
from chronicle_tui.core.steps import STEPS, whole_map
from chronicle_tui.core.steps.s4_add_six_cards import archive_short, winners_suit

# These follow from the others, or are only a nod that the hands' work is done.
NOT_CHANGEABLE = (topics.MAP, topics.MAP_CARDS, topics.REBUILD, *whole_map.PARTS)
THE_WINNERS_OWN = (
    topics.WAYS,
    topics.SUIT,
    topics.ADVISERS,
    topics.FACEDOWN_ADVISERS,
    topics.RELICS,
    topics.LOSERS_RELICS,
)


@frozen
class Asked:
    """A question, with the state in which it is asked. Its default is the answer so far."""

    state: State
    question: Question


@frozen
class Amended:
    states: tuple[State, ...]
    dropped: tuple[Decision, ...]  # corrections that no longer fit
    draft: Decision | None  # what the open step's work is now for, if hands had begun it
    swapped: tuple[Suit, ...]  # what the record must still be told, when step 4 draws
    healing_kept: bool  # the Archive stays healed, though the right answers might not heal it


def changeable(states: Sequence[State]) -> list[Asked]:
    """The earlier answers, in the order in which they were given."""
    now, found = states[-1], dict[Key, Asked]()
    for state, decision in zip(states, now.decisions, strict=False):
        question = chronicle.ask(state)
        assert question is not None
        if question.topic is topics.TABLE:
            # With all that was told of the map by the end of step 3.
            last = _end_of_step_3(states)
            told = whole_map.told_so_far(last) if last.answer(topics.RULERS) else None
            if told:
                found.setdefault(
                    question.key, Asked(state, evolve(question, default=told, unsure=""))
                )
        elif (
            question.key == decision.key
            and question.topic not in NOT_CHANGEABLE
            and not isinstance(question, Confirm)
        ):
            answer = (now.answer(*question.key) or decision).answer
            found[question.key] = Asked(state, evolve(question, default=answer, unsure=""))
    return list(found.values())


def _end_of_step_3(states: Sequence[State]) -> State:
    return [state for state in states if state.step <= 3][-1]


def happened(state: State, draft: Decision | None = None) -> tuple[Event, ...]:
    """All that hands have carried out, in a step that still has a question left too. With a
    draft of the open answer, also all that they are carrying out for it."""
    if draft:
        state = chronicle.write_down(state, draft)
    events = tuple(event for page in state.pages for event in page.events)
    if state.step == FINISHED:
        return events
    step = STEPS[state.step]
    acted = any(each.acts and state.answer(*each.key) for each in step.questions(state))
    return (*events, *step.perform(state).events) if acted else events


def amend(
    states: Sequence[State],
    turn: int,
    answers: Sequence[Decision],
    standing: Standing | None = None,
    draft: Decision | None = None,
) -> Amended | Asked:
    """The first of `answers` replaces the one given at `turn`. The others answer what this has
    asked for so far. `draft` is the open answer, if hands have begun its work."""
    standing = standing or Standing().after(*happened(states[-1]))
    return _Replay(states, turn, answers, standing, draft).run()


class _Replay:
    def __init__(
        self,
        states: Sequence[State],
        turn: int,
        answers: Sequence[Decision],
        standing: Standing,
        draft: Decision | None,
    ) -> None:
        self.old, change = states[-1], answers[0]
        self.standing, self.draft = standing, draft
        self.old_events = happened(self.old, draft)
        self.healing_kept = self.swaps_blindly = False
        self.swapped: tuple[Suit, ...] = ()
        self.relics_lost: Slots = ()
        self.new_map = change.topic is topics.TABLE
        self.states = [*states[: turn + 1]]
        self.old_map = whole_map.told_so_far(_end_of_step_3(states))
        self.given = {answer.key: answer for answer in answers}
        self.new_winner = change.topic is topics.WINNER and change.answer is not self.old.winner
        self.kept: dict[tuple[int, Key], tuple[Question, Decision]] = {}
        self.corrections: list[tuple[int, Decision]] = []
        self.dropped: list[Decision] = []
        decisions = (*self.old.decisions, draft) if draft else self.old.decisions
        for state, decision in list(zip(states, decisions, strict=False))[turn:]:
            replaced = decision.key == change.key or (
                change.topic is topics.TABLE
                and state.step <= 3
                and decision.topic in whole_map.PARTS
            )
            question = chronicle.ask(state)
            if replaced or question is None:
                continue
            if question.key == decision.key:
                self.kept[state.step, decision.key] = question, decision
            elif decision.topic is topics.SWAPPED and state.step == 4:
                self.swapped += decision.answer
            elif decision.topic is topics.RELICS_LOST:
                self.relics_lost += decision.answer
            elif self.new_winner and decision.topic in THE_WINNERS_OWN:
                self.dropped.append(decision)
            else:
                self.corrections.append((state.step, decision))

    @property
    def state(self) -> State:
        return self.states[-1]

    def run(self) -> Amended | Asked:
        while self.state.step != FINISHED:
            self._correct()
            question = chronicle.ask(self.state)
            assert question is not None
            answer = self._answer(question)
            if answer and answer.topic is topics.DRAW and self.state.world.table_deals:
                self._blur(answer)
            if question.topic is topics.MAP and self.state.world.table_deals:
                self._lose_relics()
            if answer and self.draft and question.acts and self.state.step == self.old.step:
                if question.allows(answer):
                    return self._amended(answer)
            elif answer and self._decide(answer):
                continue
            if self._caught_up():
                break
            return Asked(self.state, self._reworded(question))
        return self._amended(None)

    def _amended(self, draft: Decision | None) -> Amended:
        dropped = (*self.dropped, *(each for _, each in self.corrections))
        return Amended(tuple(self.states), dropped, draft, self.swapped, self.healing_kept)

    def _caught_up(self) -> bool:
        """From here on the wizard asks, unless hands have already done this step's work."""
        if self.state.step < self.old.step or self.draft:
            return False
        return not any(
            asked.acts for (step, _), (asked, _) in self.kept.items() if step == self.state.step
        )

    def _decide(self, decision: Decision) -> bool:
        try:
            self.states.append(chronicle.decide(self.state, decision).state)
        except Refusal:
            return False
        return True

    def _correct(self) -> None:
        """Each correction is made in its own step again, as soon as it can be."""
        for step, decision in list(self.corrections):
            if step == self.state.step:
                moved = (
                    decision
                    if step <= 3
                    else carrying.follow_site(decision, self.old_events, happened(self.state))
                )
                if moved and self._decide(moved):
                    self.corrections.remove((step, decision))

    def _change(self, draft: Decision | None = None) -> Difference:
        return difference(self.old_events, happened(self.state, draft), self.standing)

    def _blur(self, draw: Decision) -> None:
        change = self._change(draw)
        self.swaps_blindly = carrying.swaps_blindly(self.old, change)
        blurred = carrying.blurred_suits(self.old, self.state, change)
        self.swapped = tuple(dict.fromkeys((*self.swapped, *blurred)))
        if self.swapped and not (self.draft and self.old.step == 4):
            self._decide(Decision(topics.SWAPPED, self.swapped))
            self.swapped = ()

    def _lose_relics(self) -> None:
        change = self._change(Decision(topics.MAP, ()))
        back = (each.origin for each in change.sites if each.comes_back and each.site.relics)
        if lost := tuple(sorted({*self.relics_lost, *back})):
            self._decide(Decision(topics.RELICS_LOST, lost))

    def _reworded(self, question: Question) -> Question:
        if question.topic is topics.MAP_CARDS:
            return evolve(question, default=self._with_old_cards(question.default))
        return carrying.asked_late(question, self.old)

    def _with_old_cards(self, told: MapTold) -> MapTold:
        """The rulers as they are now, and the cards that were given for the sites that stay."""
        untold = whole_map.untold(self.state)
        sites = (site for site in self.old_map.sites if site.slot in untold)
        return evolve(told, sites=(*told.sites, *sites))

    def _answer(self, question: Question) -> Decision | None:
        given = self.given.pop(question.key, None)
        if question.topic is topics.DRAW and self.state.world.table_deals and self.standing.healed:
            return self._keep_healing(given)
        if given:
            self.kept.pop((self.state.step, question.key), None)
        return given or self._answer_again(question)

    def _keep_healing(self, given: Decision | None) -> Decision:
        """The Dispossessed can't be sorted out of the Archive again."""
        self.kept.pop((self.state.step, (topics.DRAW, 0)), None)
        another_suit = winners_suit(self.state) is not winners_suit(self.old)
        in_doubt = another_suit and not archive_short(self.state)
        self.healing_kept = given.answer is Draw.ADD if given else in_doubt
        return Decision(topics.DRAW, Draw.HEAL)

    def _answer_again(self, question: Question) -> Decision | None:
        step = self.state.step
        was, old = self.kept.pop((step, question.key), (None, None))
        if question.topic is topics.MAP_CARDS:
            told = self._with_old_cards(question.default)
            if old and old.answer.skip_cards:
                return question.decision(evolve(told, skip_cards=True))
            all_given = set(whole_map.untold(self.state)) <= {site.slot for site in told.sites}
            return question.decision(told) if all_given else None
        if was is None or old is None:
            unasked = step < self.old.step and carrying.needs_no_asking(question)
            return question.decision(question.default) if unasked else None
        if question.topic is topics.MAP:
            return question.decision(self._names_turned_up(question))
        if question.topic is topics.REBUILD:
            return question.decision(self._count_again(question.default, old.answer))
        if question.topic is topics.ADDED:
            names = () if self.swaps_blindly else carrying.still_added(old.answer, self._change())
            return evolve(old, answer=names)
        if question.topic is topics.REMOVED:
            return evolve(old, answer=without(old.answer, self.state.world.on_map))
        if isinstance(question, Confirm):
            return question.decision(question.default)
        another_winners = self.new_winner and question.topic in THE_WINNERS_OWN
        if another_winners or carrying.is_another_question(was, question):
            self.kept[step, question.key] = was, old
            return None
        return old

    def _names_turned_up(self, question: Question) -> Cards:
        old = one(self.old_events, MapCleaned)
        if old is None or not self.state.world.table_deals:
            return ()
        return carrying.names_turned_up(old, self._change(question.decision(())))

    def _count_again(self, due: Numbers, counted: Numbers) -> Numbers:
        """A count that differed from the record is a fact. Where cards join or leave the deck it
        differs by as much, unless the map was told anew, which may be what explains it."""
        rebuilt = one(self.old_events, DeckRebuilt)
        if rebuilt is None or rebuilt.expected is None:
            return due
        if not self._change().touches_deck:
            return counted
        return due if self.new_map else (max(0, due[0] + counted[0] - rebuilt.expected),)
