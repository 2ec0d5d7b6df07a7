"""Changing an earlier answer. The Chronicle is performed again, keeping what the change leaves."""

from collections.abc import Sequence

from attrs import evolve, frozen

from chronicle_tui.core import chronicle
from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.answers import Draw, MapTold
from chronicle_tui.core.engine.decisions import Decision, Key
from chronicle_tui.core.engine.events import DeckRebuilt, Event, MapCleaned
from chronicle_tui.core.engine.questions import Confirm, PickMany, Question
from chronicle_tui.core.engine.state import State
from chronicle_tui.core.mending.difference import difference, undisturbed
from chronicle_tui.core.pieces.cards import SOME_SITE, SUIT, Cards, known
from chronicle_tui.core.pieces.piles import by_suit, without
from chronicle_tui.core.pieces.terms import FINISHED, Refusal
from chronicle_tui.core.steps import STEPS, s3_clean_up_map, whole_map
from chronicle_tui.core.steps.s4_add_six_cards import three_two_one, winners_suit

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
ABOUT_A_SITE = (topics.SITE, topics.SITE_NAME, topics.SITE_RELICS)


@frozen
class Asked:
    """A question, with the state in which it is asked. Its default is the answer so far."""

    state: State
    question: Question


@frozen
class Amended:
    states: tuple[State, ...]
    dropped: tuple[Decision, ...]  # corrections that no longer fit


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


def happened(state: State) -> tuple[Event, ...]:
    """All that hands have carried out, in a step that still has a question left too."""
    events = tuple(event for page in state.pages for event in page.events)
    if state.step == FINISHED:
        return events
    step = STEPS[state.step]
    acted = any(each.acts and state.answer(*each.key) for each in step.questions(state))
    return (*events, *step.perform(state).events) if acted else events


def amend(states: Sequence[State], turn: int, answers: Sequence[Decision]) -> Amended | Asked:
    """The first of `answers` replaces the one given at `turn`. The others answer what this has
    asked for so far."""
    return _Replay(states, turn, answers).run()


class _Replay:
    def __init__(self, states: Sequence[State], turn: int, answers: Sequence[Decision]) -> None:
        self.old, change = states[-1], answers[0]
        self.states = [*states[: turn + 1]]
        self.old_map = whole_map.told_so_far(_end_of_step_3(states))
        self.given = {answer.key: answer for answer in answers}
        self.new_winner = change.topic is topics.WINNER and change.answer is not self.old.winner
        self.kept: dict[tuple[int, Key], tuple[Question, Decision]] = {}
        self.corrections: list[tuple[int, Decision]] = []
        self.dropped: list[Decision] = []
        for state, decision in list(zip(states, self.old.decisions, strict=False))[turn:]:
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
            answer = self.given.pop(question.key, None) or self._answer_again(question)
            if answer and self._decide(answer):
                continue
            if self._caught_up(question):
                break
            return Asked(self.state, self._with_old_default(question))
        return Amended(tuple(self.states), (*self.dropped, *(each for _, each in self.corrections)))

    def _caught_up(self, question: Question) -> bool:
        """From here on the wizard asks, unless hands have already done this step's work."""
        if self.state.step < self.old.step:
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
                    else follow_site(decision, happened(self.old), happened(self.state))
                )
                if moved and self._decide(moved):
                    self.corrections.remove((step, decision))

    def _with_old_default(self, question: Question) -> Question:
        if question.topic is topics.MAP_CARDS:
            return evolve(question, default=self._with_old_cards(question.default))
        old = self.old.answer(*question.key)
        return evolve(question, default=old.answer) if old and question.allows(old) else question

    def _with_old_cards(self, told: MapTold) -> MapTold:
        """The rulers as they are now, and the cards that were given for the sites that stay."""
        untold = whole_map.untold(self.state)
        sites = (site for site in self.old_map.sites if site.slot in untold)
        return evolve(told, sites=(*told.sites, *sites))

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
            behind = step < self.old.step
            return (
                question.decision(question.default)
                if behind and isinstance(question, Confirm)
                else None
            )
        if question.topic is topics.MAP:
            return question.decision(self._names_turned_up())
        if question.topic is topics.REBUILD:
            return self._count_again(question, old)
        if question.topic is topics.ADDED and self.state.picked(topics.DRAW) is Draw.ADD:
            return evolve(old, answer=self._still_added(old.answer))
        if question.topic is topics.REMOVED:
            return evolve(old, answer=without(old.answer, self.state.world.on_map))
        if isinstance(question, Confirm):
            return question.decision(question.default)
        if self._is_another_question(was, question):
            self.kept[step, question.key] = was, old
            return None
        return old

    def _is_another_question(self, was: Question, now: Question) -> bool:
        if self.new_winner and now.topic in THE_WINNERS_OWN:
            return True
        if isinstance(was, PickMany) and isinstance(now, PickMany):
            was_legal, is_legal = (
                {o.value for o in q.options if not o.why_not} for q in (was, now)
            )
            return not is_legal <= was_legal
        return now.topic in (topics.TABLE, topics.DRAW) and was.prompt != now.prompt

    def _names_turned_up(self) -> Cards:
        """A new site that stays where it is keeps its name."""
        old = next((e for e in happened(self.old) if isinstance(e, MapCleaned)), None)
        if old is None or not self.state.world.table_deals:
            return ()
        new = s3_clean_up_map.plan(self.state)
        staying = undisturbed(old, new)
        names = tuple(
            old.map[n - 1].name if n in staying and n in old.flipped else SOME_SITE
            for n in new.flipped
        )
        return names if any(map(known, names)) else ()

    def _still_added(self, names: Cards) -> Cards:
        """Where some of a suit go back, nobody knows yet which of them stay."""
        due, named = three_two_one(winners_suit(self.state)), by_suit(names)
        return tuple(card for card in names if named[SUIT[card]] <= due.get(SUIT[card], 0))

    def _count_again(self, question: Question, old: Decision) -> Decision:
        if not self.state.world.table_deals:
            return old
        change = difference(happened(self.old), happened(self.state))
        if surplus := tuple(suit for suit, count in change.cards if count < 0):
            self._decide(Decision(topics.SWAPPED, surplus))
        rebuilt = next(e for e in happened(self.old) if isinstance(e, DeckRebuilt))
        # A count that differed from the record is a fact, for as long as no card joins or leaves.
        return (
            old
            if rebuilt.expected is not None and not change.touches_deck
            else question.decision(question.default)
        )


def follow_site(decision: Decision, old: Sequence[Event], new: Sequence[Event]) -> Decision | None:
    """A correction to the new map, at the slot where its site now is. None if it no longer fits."""
    change = difference(old, new)
    if decision.topic is topics.FACEUP:
        return None if change.sites or change.returned else decision
    if decision.topic not in ABOUT_A_SITE:
        return decision
    if decision.slot in change.returned or decision.slot in change.cards_changed_at:
        return None
    to = next((site.to for site in change.sites if site.at == decision.slot), decision.slot)
    return evolve(decision, slot=to) if to else None
