"""Worlds and answers that several tests start from. They are made anew each time."""

import pytest
from attrs import evolve

from chronicle_tui.core import chronicle
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.events import one, warnings
from chronicle_tui.core.oath.terms import Oath, Suit, Way
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.foundations import RULESET, box, topics
from chronicle_tui.rulesets.foundations.world import End, Points, Site, Tally, padded
from tests.foundations.table import (
    BLUE,
    FIRST_GAME,
    PLAIN,
    RED,
    YELLOW,
    legacies,
    new_box,
    perform,
)

NAMED = PLAIN | {topics.SITES: FIRST_GAME[topics.SITES]}  # Red keeps slots 1 and 4
HELD = PLAIN | {topics.WAYS: (Way.STABLE_REGIME,), topics.ATLAS_END: End.RECENT}


def site(name, *cards):
    return Site(name, True).holding(cards)


def second_game(**changes):
    """As the first worked example leaves the box, with no legacy named."""
    kept = (
        site("Golden Valley", "Hall of Mockery", "Wayside Inn", "Longbows"),
        site("Salt Flats", "Storyteller"),
        site("Dunes", "Towering Rampart"),
        site("Buried Giant"),
    )
    stored = (site("Mines"), site("Ancient City", "Tents", "Wolves"), site("Steppe"))
    world = new_box().with_lineage(BLUE, advisers=1, relics=1).with_lineage(YELLOW, advisers=1)
    world = evolve(
        world.with_box(reliquary=1, stacks=(20, 21, 17, 21, 19, 19), stacked=117, dispossessed=18),
        game=2,
        new=False,
        oath=Oath.DEVOTION,
        chancellor=RED,
        citizens=(YELLOW,),
        map=padded(kept),
        atlas=(*stored, site("Green Shore"), *world.atlas[8:]),
        pad=(Tally(1, (Points(RED, 4), Points(BLUE, 0), Points(YELLOW, 1)), RED, (YELLOW,)),),
    )
    return evolve(world, **changes)


def unrecorded():
    return box.unrecorded_box(7, Oath.PEOPLE)


def short_of_order():
    stacks = tuple(2 if suit is Suit.ORDER else 20 for suit in Suit)
    return new_box().with_box(stacks=stacks, stacked=102, dispossessed=33)


def altering(world, *foundations):
    return world.with_box(altered=foundations)


def having(world, **active):
    for row in legacies(**active):
        world = world.with_lineage(RULESET.boards[row.number - 1], active=row.cards)
    return world


def holding(answers=NAMED, **active):
    return answers | {topics.LEGACIES: legacies(**active)}


def played(answers, world=None, until=None):
    return perform(world or new_box(), answers, until)


def asking(topic, answers, world=None):
    """The question, or None if this Chronicle never comes to it."""
    return chronicle.ask(played(answers, world, until=topic))


def told(state, topic, answer, slot=0):
    return chronicle.decide(state, Decision(topic, answer, slot)).state


def go_on(state, answers):
    while asked := chronicle.ask(state):
        state = told(state, asked.topic, answers.get(asked.topic, asked.default))
    return state


def legal(question):
    return [option.value for option in question.options if not option.why_not]


def refusal(do, *arguments):
    with pytest.raises(Refusal) as refused:
        do(*arguments)
    return str(refused.value)


def happened(kind, answers, world=None):
    return one(played(answers, world).happened, kind)


def warned(state):
    return warnings((*state.happened, *state.events))
