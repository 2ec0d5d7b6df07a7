"""Undo: working out what it would take back, and reopening a finished Chronicle."""

from collections.abc import Sequence

from attrs import evolve, frozen

from chronicle_tui.campaigns import replaying
from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.core import chronicle, view
from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.decisions import Decision
from chronicle_tui.core.engine.events import CardsAdded, Event, MapCleaned
from chronicle_tui.core.engine.state import State
from chronicle_tui.core.pieces.terms import Refusal
from chronicle_tui.core.steps.s4_add_six_cards import three_two_one
from chronicle_tui.storage.records import Journal

SECOND_LOOK = "A decision was undone after something hidden had been shown."


@frozen
class Undo:
    """What going back would take back. Its events have no secrets."""

    decisions: tuple[Decision, ...]
    events: tuple[Event, ...] = ()  # what hands have done since
    corrections: tuple[Decision, ...] = ()  # those of the decisions that nothing will ask again
    states: tuple[State, ...] = ()  # those that would remain; none for a correction between games
    revealing: bool = False


def can_reopen(campaign: Campaign) -> bool:
    game = campaign.latest
    return game.chronicle is not None and game.number - 1 in campaign.numbers


def last_chronicle(campaign: Campaign) -> list[State]:
    """Its states, or none if it can't be reopened."""
    game = campaign.latest
    if not (can_reopen(campaign) and game.chronicle):
        return []
    before = campaign.game(game.number - 1)
    return replaying.replay(before, campaign.secret(before.number), game.chronicle.decisions)


def plan(
    states: Sequence[State], step: int | None, by_hand: bool, peeked: bool, seated: bool = False
) -> Undo:
    """Back by one decision, or to the start of a step. A `seated` group was not asked who played,
    so that answer goes with the one before it."""
    if not states:
        raise Refusal("There is nothing to undo.")
    now = states[-1]
    # After a mend midway through step 3, the last decision may be one that nobody made.
    last = -3 if now.decisions and now.decisions[-1].topic is topics.RELICS_LOST else -2
    then = states[last] if step is None else next((s for s in states if s.step == step), now)
    if step is None and seated and now.decisions[-1].topic is topics.PLAYERS and _was_asked(then):
        then = states[-3]
    if then is now:
        raise Refusal("That step has nothing to take back.")
    revealing = not by_hand and (peeked or view.reveals(then, now))
    kept, taken = states[: then.turn + 1], now.decisions[then.turn :]
    events: list[Event] = []
    corrected = []
    for state, decision in zip(states[then.turn :], taken, strict=False):
        question = chronicle.ask(state)
        if question is not None and question.passable and question.key != decision.key:
            question, _ = chronicle.question_for(state, decision)
        if question is None or question.key != decision.key:
            corrected.append(decision)
        elif question.acts and now.step > state.step:
            events += view.events(now.pages[state.step].events)
        elif question.acts:  # hands have acted, though the step still has a question left
            events += view.preview(state, decision, spoilers=False).events
    return Undo(taken, tuple(events), tuple(corrected), tuple(kept), revealing)


def _was_asked(state: State) -> bool:
    question = chronicle.ask(state)
    return question is not None and question.topic is topics.PLAYERS


def undo(campaign: Campaign, plan: Undo, begun: bool) -> None:
    game = campaign.latest
    journal = campaign.journal(game.number) if begun else _reopened(campaign)
    journal = evolve(journal, cursor=plan.states[-1].turn, ticked=None)
    if plan.revealing:
        journal = journal.noted(SECOND_LOOK)
    if plan.states[0].world.table_deals:
        journal = _with_swap(journal, plan)
    if begun:
        campaign.put(journal)
    else:
        _reopen(campaign, journal)


def _with_swap(journal: Journal, plan: Undo) -> Journal:
    """Once the deck is rebuilt, other cards go back to the Archive than came from it. The
    record is told only if the Chronicle goes another way: the same answers give the same game."""
    added = next((event for event in plan.events if isinstance(event, CardsAdded)), None)
    if not (added and any(each.topic is topics.REBUILD for each in journal.undone)):
        return journal
    earlier = (each.answer for each in journal.remembered if each.topic is topics.SWAPPED)
    suits = dict.fromkeys((*next(earlier, ()), *three_two_one(added.suit)))
    return evolve(journal, remembered=(Decision(topics.SWAPPED, tuple(suits)), *journal.remembered))


def correction_due(journal: Journal, decision: Decision) -> Decision | None:
    """What a put-back has left to record before this decision: lost relics in step 3, and a swap
    in step 4, or at the last chance, in step 8. A redo needs neither."""
    if journal.undone[:1] == (decision,):
        return None
    if decision.topic is topics.MAP:
        lost = next((each for each in journal.remembered if each.topic is topics.RELICS_LOST), None)
        return None if lost in journal.standing else lost
    if decision.topic not in (topics.DRAW, topics.REBUILD):
        return None
    if any(each.topic is topics.SWAPPED for each in journal.standing):
        return None
    return next((each for each in journal.remembered if each.topic is topics.SWAPPED), None)


def take_back_chronicle(campaign: Campaign) -> None:
    game = campaign.latest
    if not (can_reopen(campaign) and game.chronicle):
        imported = f"Game {game.number} was imported, and undo doesn't remove it."
        raise Refusal(imported if game.seed else "There is no finished Chronicle to undo.")
    journal = _reopened(campaign)
    shown = any(isinstance(e, MapCleaned) and e.flipped for e in game.chronicle.events)
    if shown and not game.world.table_deals:
        journal = journal.noted(SECOND_LOOK)
    _reopen(campaign, journal)


def _reopened(campaign: Campaign) -> Journal:
    """The journal of the last Chronicle, with all of it undone."""
    game = campaign.latest
    assert game.chronicle is not None
    chore = campaign.journal(game.number).chore
    return Journal(
        game.number - 1,
        game.chronicle.decisions,
        notes=game.chronicle.notes,
        story=game.previous.story,
        # Moves that hands still owe stay owed. A place in this game's setup goes with the game.
        chore=evolve(chore, way_back=None) if chore and chore.moves else None,
    )


def _reopen(campaign: Campaign, journal: Journal) -> None:
    """The latest game's journal stays, and holds its corrections until that game is back."""
    game = campaign.latest
    campaign.game(journal.game)  # never go back to a damaged game
    ahead = campaign.journal(game.number)
    with campaign.change():
        if ahead.corrections != game.corrections:
            campaign.put(evolve(ahead, corrections=game.corrections))
        campaign.put(journal)
        campaign.withdraw_latest()


def take_back_correction(campaign: Campaign) -> None:
    game = campaign.latest
    assert game.corrections is not None
    journal = campaign.journal(game.number)
    campaign.put(replaying.without_last_correction(game, campaign.secret(game.number)))
    campaign.put(evolve(journal, decisions=(game.corrections.decisions[-1], *journal.undone)))
