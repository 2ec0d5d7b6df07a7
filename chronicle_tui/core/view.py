"""The one gate. Whatever a screen, a message or a page shows has passed through here."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import takewhile

from attrs import evolve, field, frozen

from chronicle_tui.core import chronicle
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.game import Game, Outcome, Story, outcome_of
from chronicle_tui.core.oath.cards import SOME_SITE, Cards
from chronicle_tui.core.oath.terms import FINISHED, SLOTS, Board, Suit
from chronicle_tui.core.questions import NameCards, PickOne, Question
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import MapTold
from chronicle_tui.rulesets.base.cards import FOREST_TEMPLE, KIND, blank, blanked
from chronicle_tui.rulesets.base.checklists.goal import Goal
from chronicle_tui.rulesets.base.checklists.table import Table
from chronicle_tui.rulesets.base.events import ArchiveHealed, Event, MapCleaned, Remark
from chronicle_tui.rulesets.base.history import with_rulers
from chronicle_tui.rulesets.base.scene import Page, Scene, scene_of
from chronicle_tui.rulesets.base.secrecy import (
    hide_event,
    hide_game,
    hide_map,
    hide_page,
    hide_plan,
    hide_scene,
)
from chronicle_tui.rulesets.base.state import State
from chronicle_tui.rulesets.base.steps import STEPS, ruled_sites, s3_clean_up_map, s4_add_six_cards

CHECKED = (
    topics.BOARDS,
    topics.DRAW,
    topics.HEAL_SUIT,
    topics.HEAL_COUNT,
    topics.ADDED,
    topics.REMOVED,
)
IN_SIGHT = (topics.SITE, topics.MAP)


@frozen
class Preview:
    """The table as an answer would have it, and what the step would then do."""

    scene: Scene
    events: tuple[Event, ...] = ()
    plan: MapCleaned | None = None  # what step 3 would do, shown from step 2 on
    refusal: str = ""
    beasts_untold: bool = False  # the Forest Temple may yet save sites that the plan loses
    tied: tuple[Suit, ...] = ()  # the suits that the winner has yet to pick among


@frozen
class StepView:
    """All that a step's screen is given."""

    game: int
    step: int
    turn: int  # names this state, so that a late answer to it can be told from a fresh one
    question: Question
    scene: Scene
    pages: tuple[Page, ...]  # the steps done so far
    outcome: Outcome
    by_hand: bool
    goal: Goal  # of the answers so far
    table: Table
    since: Table | None  # where the step's list began, once some of it is ticked
    foresee: Callable[[Decision], Preview] = field(eq=False)
    seats: tuple[Board, ...] = ()  # the boards that play, if anyone has said


def game(whole: Game, spoilers: bool) -> Game:
    whole = with_rulers(whole)
    return whole if spoilers else hide_game(whole)


def events(happened: Iterable[Event]) -> tuple[Event, ...]:
    return tuple(map(hide_event, happened))


def told(state: State) -> tuple[Event, ...]:
    """All that has happened so far, less its secrets."""
    done = (event for page in map(hide_page, state.pages) for event in page.events)
    return (*done, *events(state.events))


def scene(state: State, spoilers: bool) -> Scene:
    whole = chronicle.scene(state)
    return whole if spoilers else hide_scene(whole)


def question(asked: Question, offered: Iterable[Decision], spoilers: bool) -> Question:
    """A question with its default worked out, and with no way back into the state."""
    again = chronicle.offered_again(asked, offered)
    default = again.answer if again else asked.default
    if isinstance(asked, NameCards) and asked.hidden and not spoilers:
        default = blanked(default) if asked.unnamed else ()
    return evolve(asked, default=default, unsure="" if again else asked.unsure, record=None)


def step(
    state: State, asked: Question, story: Story, hands: Table, since: Table | None, spoilers: bool
) -> StepView:
    return StepView(
        game=state.start.game,
        step=state.step,
        turn=state.turn,
        question=asked,
        scene=scene(state, spoilers),
        pages=state.pages if spoilers else tuple(map(hide_page, state.pages)),
        outcome=outcome_of(state, story),
        by_hand=state.world.table_deals,
        goal=goal(state, None, spoilers),
        table=hands,
        since=since,
        foresee=partial(preview, state, spoilers=spoilers),
    )


def goal(state: State, begun: Decision | None, spoilers: bool) -> Goal:
    """The table that these answers want, with the open one if hands have `begun` its work."""
    shown = tuple if spoilers else events
    wanted = Goal(
        scene=scene(state, spoilers),
        done=shown(state.happened),
        due=shown(_under_way(state)),
        winner=state.picked(topics.WINNER),
        tracked=state.start.table_deals and state.world.tracked,
        lost=state.lost,
        unhealed=state.pages[3].scene.counts if len(state.pages) > 3 else None,
        to_find=to_find(state.answers) if state.start.table_deals else (),
        next_game=hide_game(Game(state.world)) if state.step == FINISHED else None,
    )
    return at_work(wanted, preview(state, begun, spoilers), state.step) if begun else wanted


def to_find(answers: Iterable[Decision]) -> tuple[Decision, ...]:
    latest = {each.topic: each for each in answers if each.topic in CHECKED}
    return tuple(decision(None, each, spoilers=False) for each in latest.values())


def _under_way(state: State) -> tuple[Event, ...]:
    """What hands have done in a step that still has a question left."""
    if state.step == FINISHED:
        return ()
    step = STEPS[state.step]
    answered = takewhile(lambda each: state.answer(*each.key), step.questions(state))
    return step.perform(state).events if any(each.acts for each in answered) else ()


def at_work(wanted: Goal, foreseen: Preview, step: int) -> Goal:
    return evolve(wanted, scene=foreseen.scene, due=foreseen.events, open_step=step)


def goal_after(whole: Game, by_hand: bool) -> Goal:
    """The same for the Chronicle that made this game, from its results alone."""
    shown, done = hide_game(whole), whole.chronicle
    wanted = Goal(scene_of(shown.world), winner=whole.previous.winner, next_game=shown)
    if done is None:
        return wanted
    return evolve(
        wanted,
        done=events(done.events),
        tracked=by_hand
        and (whole.corrections.original if whole.corrections else whole.world).tracked,
        lost=done.lost,
        unhealed=done.pages[3].scene.counts,
        to_find=to_find(done.decisions) if by_hand else (),
    )


def decision(state: State | None, made: Decision, spoilers: bool) -> Decision:
    """Card names stay only where they were in plain sight. `state` shows whether a site is."""
    faceup = state is not None and made.slot and state.world.site(made.slot).faceup
    in_sight = made.topic in IN_SIGHT or (made.topic is topics.SITE_NAME and faceup)
    if spoilers or in_sight or not isinstance(made.answer, tuple):
        return made
    hidden = (blank(each) if type(each) is str and each in KIND else each for each in made.answer)
    return evolve(made, answer=tuple(hidden))


def among(shown: StepView, seats: tuple[Board, ...]) -> StepView:
    """Only a board that has a seat is offered as the winner."""
    asked = shown.question
    if not (seats and asked.topic is topics.WINNER and isinstance(asked, PickOne)):
        return evolve(shown, seats=seats)
    options = tuple(
        option
        if option.value in seats
        else evolve(
            option, why_not=f"{option.value} has no seat in this game. Press s to change that."
        )
        for option in asked.options
    )
    default = asked.default if asked.default in seats else Board.CHANCELLOR
    return evolve(shown, seats=seats, question=evolve(asked, options=options, default=default))


def preview(state: State, decision: Decision, spoilers: bool) -> Preview:
    state = chronicle.for_correcting(state)
    shown = scene(state, spoilers)
    try:
        after = chronicle.write_down(state, decision)
    except Refusal as refusal:
        return Preview(shown, refusal=str(refusal))
    if state.step == 4 and (tied := s4_add_six_cards.tied(after)):
        return Preview(shown, tied=tied)
    done = STEPS[state.step].perform(after)
    # Warnings wait for the commit, and the counts too: they could be used to probe hidden piles.
    foreseen = tuple(e for e in done.events[len(after.events) :] if not isinstance(e, Remark))
    plan = next((event for event in foreseen if isinstance(event, MapCleaned)), None)
    if state.step == 2 and after.answer(topics.RULERS):
        plan = s3_clean_up_map.plan(done)
    # Moving through the options must not show a site that is still facedown.
    seen = {site.name for site in state.world.map if site.faceup}
    typed = _typed(decision) if state.world.table_deals else ()
    if state.step in (2, 3):
        rulers = ruled_sites.warbands(after)
        shown = evolve(
            shown,
            citizens=after.world.citizens,
            tallied=after.world.tallied,
            map=after.world.map if spoilers else hide_map(after.world.map, {*seen, *typed}),
            rulers=tuple(rulers.get(slot) for slot in SLOTS),
        )
    temple = plan is not None and any(FOREST_TEMPLE in fate.site.cards for fate in plan.fates)
    untold = temple and not after.answer(topics.BEASTS) and bool(plan and plan.dealt)
    if spoilers:
        return Preview(shown, foreseen, plan, beasts_untold=untold)
    plan = plan and _undealt(hide_plan(plan, {*seen, *typed}), typed)
    return Preview(
        shown, tuple(_foreseen(event, plan) for event in foreseen), plan, beasts_untold=untold
    )


def _typed(decision: Decision) -> Cards:
    """The names in an answer, which are no secret from whoever gave it."""
    if isinstance(decision.answer, MapTold):
        return tuple(card for site in decision.answer.sites for card in site.cards)
    return decision.answer if decision.topic in (topics.SITE, topics.MAP) else ()


def _undealt(plan: MapCleaned, typed: Cards) -> MapCleaned:
    sites = (
        evolve(site, name=SOME_SITE) if slot in plan.dealt and site.name not in typed else site
        for slot, site in enumerate(plan.map, 1)
    )
    return evolve(plan, map=tuple(sites))


def _foreseen(event: Event, plan: MapCleaned | None) -> Event:
    if isinstance(event, ArchiveHealed):
        return ArchiveHealed(event.wanted, None, ())
    return plan if plan and isinstance(event, MapCleaned) else hide_event(event)


def reveals(before: State, after: State) -> bool:
    """Whether going from one state to the other showed something that was hidden."""
    seen = {site.name for site in before.world.map if site.faceup}
    turned_up = any(site.faceup and site.name not in seen for site in after.world.map)
    since = (event for page in after.pages[len(before.pages) :] for event in page.events)
    return turned_up or any(isinstance(event, ArchiveHealed) for event in since)
