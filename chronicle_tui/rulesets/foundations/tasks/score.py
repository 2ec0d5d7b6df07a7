"""The Throne, on the pad: points, gifts, and the end of an era."""

from collections import Counter
from collections.abc import Iterator

from chronicle_tui.core.english import listed
from chronicle_tui.core.events import one
from chronicle_tui.core.oath.cards import known
from chronicle_tui.core.oath.terms import Board, Numbers
from chronicle_tui.core.questions import Option, PickOne, Question
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.ruleset import Step
from chronicle_tui.rulesets.foundations import cards, topics
from chronicle_tui.rulesets.foundations.answers import Pad
from chronicle_tui.rulesets.foundations.cards import FOR_WINNING, GIFT_COST, SUIT
from chronicle_tui.rulesets.foundations.events import LegaciesJudged, Scored
from chronicle_tui.rulesets.foundations.state import State
from chronicle_tui.rulesets.foundations.tasks.throne import AFTER_THE_SUN, THRONE
from chronicle_tui.rulesets.foundations.words.labels import sites_label
from chronicle_tui.rulesets.foundations.world import EndsBy, Era, Points, Tally, totals

HOW = "For each active legacy, 1 a card of its suit at the kept sites."
BY_IRON_HAND = "The kept sites are Iron Hand's: the winner counts what is left at the Empire's."


def questions(state: State) -> Iterator[Question]:
    yield _pad(state)
    if state.world.box.era_end.by is EndsBy.DATE:
        options = (Option(False, "Not yet"), Option(True, "Yes: this game ends it"))
        yield PickOne(topics.ERA_OVER, "Has the era's last day come?", options, default=False)


def scorers(state: State) -> tuple[Board, ...]:
    """Whose legacies score. The pad has a number for each, then a gift for each other player."""
    return (state.winner, state.iron_hand) if state.iron_hand else (state.winner,)


def _all_on_record(state: State, board: Board) -> bool:
    """Their legacies, and every card at their sites."""
    active, sites = state.world.box.lineage(board).active, map(state.world.site, state.kept)
    whole = all(site.sure and all(card in SUIT for card in site.cards) for site in sites)
    return whole and all(map(known, active))


def legacy_points(state: State, board: Board) -> int | None:
    return _by_the_names(state, board) if _all_on_record(state, board) else None


def _by_the_names(state: State, board: Board) -> int | None:
    """What the named legacies score for the cards whose suits are on record."""
    box = state.world.box
    active = [card for card in box.lineage(board).active if known(card)]
    # The record knows neither what has scored already, nor a winner's sites beside Iron Hand.
    if not active or state.has(cards.CHRONICLER) or (state.iron_hand and board is state.winner):
        return None
    suits = [SUIT.get(card) for slot in state.kept for card in state.world.site(slot).cards]
    points = sum(suits.count(suit) for card in active if (suit := box.reading(card).suit))
    return points * (2 if board is state.winner and state.has(cards.RUINED_TEMPLE) else 1)


def _our_figure(state: State, board: Board, points: int) -> str:
    """It says what it counted, so that a legacy that the record lacks is missed."""
    named = listed(card for card in state.world.box.lineage(board).active if known(card))
    so_far = "" if _all_on_record(state, board) else " by the cards on record"
    return f"We make it {points} for {named}{so_far}: check each suit."


def _pad(state: State) -> Pad:
    def record(state: State, numbers: Numbers) -> State:
        earned, given = FOR_WINNING + numbers[0], sum(numbers[len(scorers(state)) :])
        if given * GIFT_COST > earned:
            raise Refusal(f"Each gift costs {GIFT_COST}, and the winner has earned only {earned}.")
        return state

    figures = {board: _by_the_names(state, board) for board in scorers(state)}
    offered = [points or 0 for points in figures.values()]
    sure = all(n is not None and _all_on_record(state, board) for board, n in figures.items())
    hints = [_our_figure(state, b, n) for b, n in figures.items() if n is not None] or [HOW]
    untold = tuple(slot for slot in state.kept if not state.world.site(slot).sure)
    if untold and len(untold) < len(state.kept):
        hints.append(f"Not every card at {sites_label(state.world.map, untold)} was given.")
    hints += ["No legacy scores twice in a game."] * state.has(cards.CHRONICLER)
    hints += ["The Ruined Temple doubles the winner's."] * state.has(cards.RUINED_TEMPLE)
    hints += [BY_IRON_HAND] * bool(state.iron_hand)
    return Pad(
        topics.SCORE,
        f"What do the winner's legacies score, besides the {FOR_WINNING} for winning?",
        (*(f"{b}'s legacies" for b in scorers(state)), *(f"gift to {b}" for b in state.others)),
        default=(*offered, *[0] * len(state.others)),
        hint=" ".join((*hints, f"A gift of 1 costs {GIFT_COST}.")),
        unsure=f"Type the points, or press Enter again for {sum(offered) or 'none'}." * (not sure),
        acts=True,
        record=record,
    )


def perform(state: State) -> State:
    world, numbers, scoring = state.world, state.said(topics.SCORE), scorers(state)
    gifts = Counter(dict(zip(state.others, numbers[len(scoring) :], strict=False)))
    points = Counter(dict(zip(scoring, numbers, strict=False)))
    points.update(gifts)
    points[state.winner] += FOR_WINNING - GIFT_COST * gifts.total()
    judged = one(state.happened, LegaciesJudged)
    points.update({each.board: each.points for each in (judged.chronicled if judged else ())})
    row = tuple(Points(board, points[board]) for board in state.players)
    pad = (*world.pad, Tally(world.game, row, world.chancellor, world.citizens))
    era = Era(world.game, totals(pad)) if _era_is_over(state, pad) else None
    return state.with_world(pad=pad).log(Scored(row, tuple(gifts.elements()), era))


def _era_is_over(state: State, pad: tuple[Tally, ...]) -> bool:
    end = state.world.box.era_end
    if end.by is EndsBy.DATE:
        return bool(state.picked(topics.ERA_OVER))
    if end.by is EndsBy.GAMES:
        return sum(row.game > 0 for row in pad) >= end.at
    return any(each.points >= end.at for each in totals(pad))


RULE = (
    "The winner earns 3, and for each of their legacies 1 for each card of its suit at Imperial "
    "sites. Edifices and ruins count, and advisers don't.",
    "Our rulings: only active legacies score, and two of one suit both do. The Ruined Temple "
    "doubles the legacies' points, but not the 3.",
    "From these points the winner may pay 2 to give another player 1, as often as they like.",
    "An era ends at a score, after a number of games or on a date: the box's tools set which. The "
    "highest total wins it, ties are shared, and all totals then start from 0.",
)
STEP = Step("The Score", "Score", RULE, questions, perform, THRONE, "Throne", AFTER_THE_SUN)
