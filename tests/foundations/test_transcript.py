"""What the table is asked, what hands are told and what is reported, for evenings of each kind.

`transcript.txt` has it all, to be read against the rules. A case that is "as" another has only its
differences: ~ for a changed line, - and + for others. After a change that is meant,
SNAPSHOTS=write renews it, with -n0.
"""

from difflib import SequenceMatcher
from functools import cache, partial
from pathlib import Path

import pytest
from attrs import NOTHING, evolve, fields, has

from chronicle_tui.core import chronicle, moves, view
from chronicle_tui.core.game import Game
from chronicle_tui.core.oath.terms import Oath, Suit, Way
from chronicle_tui.core.questions import Option
from chronicle_tui.core.work import Work
from chronicle_tui.rulesets.foundations import RULESET, topics
from chronicle_tui.rulesets.foundations.answers import Row
from chronicle_tui.rulesets.foundations.cards import Foundation
from chronicle_tui.rulesets.foundations.checklists.table import Table
from chronicle_tui.rulesets.foundations.world import End, EndsBy, EraEnd, Reading, padded
from tests.foundations.starts import (
    HELD,
    NAMED,
    altering,
    having,
    holding,
    played,
    second_game,
    short_of_order,
    site,
    unrecorded,
)
from tests.foundations.table import (
    AN_EMPIRE_FALLS,
    BLACK,
    BLUE,
    PINK,
    PLAIN,
    RED,
    WHITE,
    YELLOW,
    before_the_fall,
    new_box,
)
from tests.support.snapshots import paragraphs

FILE = Path(__file__).with_name("transcript.txt")
SEATS = (RED, BLUE, YELLOW)
WHOSE = topics.HOLDER
UNSAID = ("topic", "prompt", "text", "detail", "catalogue", "record", "effect", "hands")


def spelled(value):
    """With each field that is not at its default."""
    if isinstance(value, Option):
        label = f":{value.label}" * (value.label != value.value)
        more = spelled_fields(value, "value", "label")
        return f"{spelled(value.value)}{label}{f' ({more})' * bool(more)}"
    if has(type(value)):
        return f"<{' '.join(filter(None, (getattr(value, 'prompt', ''), spelled_fields(value))))}>"
    return f"[{', '.join(map(spelled, value))}]" if isinstance(value, tuple) else str(value)


def spelled_fields(value, *unsaid):
    said = []
    for field in fields(type(value)):
        now = getattr(value, field.name)
        usual = field.default is not NOTHING and now == field.default
        if field.name not in (*UNSAID, *unsaid) and not usual:
            flag = now is True and field.default is False
            said.append(field.name if flag else f"{field.name}={spelled(now)}")
    return " ".join(said)


def question_lines(asked):
    yield f"{asked.topic}? {asked.prompt}"
    yield f"    {spelled_fields(asked, 'rows', 'options', 'hint', 'unsure')}"
    if rows := getattr(asked, "rows", ()):
        alike = {spelled_fields(row, "default", "slot") for row in rows}
        each = (f"{row.slot}:{row.prompt}{spelled(row.default)}" for row in rows)
        yield f"    {', '.join(each)}; {' or '.join(sorted(alike))}"
    if options := getattr(asked, "options", ()):
        yield f"    {' | '.join(map(spelled, options))}"
    for part in ("hint", "unsure"):
        yield from [f"    {part}: {getattr(asked, part)}"] * (getattr(asked, part) != "")


def move_lines(actions):
    for action in actions:
        yield f"* {action.line}  {spelled_fields(action, 'step')}"


def chronicle_of(answers, start=new_box):
    """Each question with its line of the sheet, then the moves, the report and the story."""
    state = chronicle.begin(start(), "")
    while asked := chronicle.ask(state):
        decision = asked.decision(answers.get(asked.topic, asked.default))
        yield from question_lines(asked)
        if asked.topic in RULESET.sheet.LABELS:
            ((_, value),) = RULESET.sheet.lines(decision, state.scene())
            yield f"  > {RULESET.sheet.label(asked.topic)}: {value}"
        state = chronicle.decide(state, decision).state
    goal = view.goal(state, None, spoilers=False)
    yield from move_lines(moves.moves(Table(state.start.game), goal).actions)
    yield from RULESET.reports.tell(state.happened)
    yield " ".join(RULESET.reports.story_facts(state.happened))


def set_up(start=second_game, seats=SEATS, **changes):
    world = view.game(Game(evolve(start(), **changes)), spoilers=False)
    return move_lines(RULESET.checklists.setup_actions(world, seats, False))


def corrections(start):
    state = chronicle.begin(start(), "")
    for asked in RULESET.corrections(state):
        yield from question_lines(asked)
        fact = RULESET.sheet.fact(asked, state.scene())
        yield f"  > {RULESET.sheet.label(*asked.key)}: {fact}"


def changed(*tellings, start=new_box, ticked=False):
    """Hands follow each telling in turn: some answers, with the topic that they stop at, if any.
    The moves to the last are shown. With `ticked` they have set up the next game too."""
    table = Table(start().game)
    for n, (answers, *until) in enumerate(tellings):
        state = played(answers, start(), *until)
        goal = evolve(view.goal(evolve(state, lost=table.lost), None, False), seats=SEATS)
        work = Work.of(table, goal)
        table = work.tables[-1]
        if ticked and not n:
            for action in RULESET.checklists.setup_actions(goal.next_game, SEATS, False):
                table = action.effect(table)
    for action in work.actions:
        yield from [f"* {action.line}"] if action.step else move_lines([action])
    yield f"lost: {spelled_fields(table.lost) or 'nothing'}"
    assert Work.of(table, goal).actions == ()


POWERS = holding(
    Red=("Reformer", "Chronicler", "Gatekeeper"),
    Blue=("Rival", "Revolutionary", "Steadfast"),
    White=("Great Architect", "The Ear", "Heirloom"),
    Yellow=("The Bright Beacon", "Oaths of Loyalty"),
) | {
    topics.CHRONICLED: (2, 0, 1, 0),
    topics.OFFER: (WHITE,),
    topics.SPARED: ("Scouts",),
    topics.BUILD: 1,
    topics.BURIED: "Longbows",
    topics.DISCARDED: ("Storyteller",),
    topics.LOYAL: (2,),
}
RUINS = ("Blasted Pastures", "Ruined Temple", "Hall of Ministers", "Hiding Place")
EDIFICES = PLAIN | {
    topics.SITES: (
        Row(1, ("Steppe", *RUINS[:3])),
        Row(2, ("Deep Woods", "Stone Baths", "Hiding Place", "?Denizen")),
        Row(4, ("Mines",), whole=False),
    ),
    topics.SPECIAL: (*RUINS, "Chronicler"),
    WHOSE["Hiding Place"]: BLUE,
}
IRON_HAND = holding(Blue=("Iron Hand",)) | {
    topics.KEPT: (3, 7, 8),
    topics.BUILD: 8,
    topics.SCORE: (1, 2, 0, 1, 0),
}
SHORT = PLAIN | {topics.DRAWN: (5,)}
ERA = PLAIN | {topics.SCORE: (17, 0, 0, 0)}
ALTERED = PLAIN | {topics.ALTERED: (Foundation.TRIBES,), topics.TURNED_BACK: Foundation.TRIBES}
EVERYTHING = POWERS | {
    topics.SPECIAL: (
        *("Reformer", "Revolutionary", "Heirloom", "Oaths of Loyalty", "Iron Hand"),
        *("The Bright Beacon", "Blasted Pastures", "Hiding Place"),
    ),
    WHOSE["Iron Hand"]: WHITE,
    topics.ALTERED: (Foundation.TRIBES,),
    topics.TURNED_BACK: Foundation.TRIBES,
    topics.SCORE: (17, 0, 0, 0),
}
BUILT = NAMED | {topics.BUILD: 4}
SUCCESSOR = HELD | {topics.WINNER: YELLOW, topics.WAYS: (Way.SUCCESSOR,)}
USURPED = HELD | {topics.WINNER: BLUE, topics.WAYS: (Way.USURPER,), topics.OFFER: (RED, YELLOW)}
OTHER_SUITS = {topics.SUITS: (Suit.ORDER, Suit.NOMAD, Suit.HEARTH)}


def an_odd_box():
    world = altering(second_game(), Foundation.AMBITIONS, Foundation.SECRET, Foundation.MAPS)
    return having(world, Pink=("The Mouth",)).with_box(era_end=EraEnd(EndsBy.DATE, 0))


def with_rival(*foundations):
    return lambda: having(altering(second_game(), *foundations), Blue=("Rival",))


def with_a_reading():
    world = second_game().with_box(era_end=EraEnd(EndsBy.GAMES, 7))
    return having(world, Blue=("Seer",)).with_box(readings=(Reading("Mines", relics=1),))


def case(like, tell, *arguments, **more):
    return like, partial(tell, *arguments, **more)


# Each has the case that it differs from, and what tells it.
CASES = {
    "a first game, with no names": case("", chronicle_of, PLAIN),
    "a first game, with names": case("a first game, with no names", chronicle_of, NAMED),
    "the second worked example": case(
        "a first game, with names", chronicle_of, AN_EMPIRE_FALLS, before_the_fall
    ),
    "legacies that change tasks": case("a first game, with names", chronicle_of, POWERS),
    "edifices that change tasks": case("a first game, with no names", chronicle_of, EDIFICES),
    "special cards without names": case(
        "a first game, with no names",
        chronicle_of,
        PLAIN
        | {topics.SPECIAL: ("Hall of Bandits", "Heirloom", "Iron Hand"), topics.BUILD: 4}
        | {WHOSE["Heirloom"]: None, topics.KEPT: (1, 2, 4)},
    ),
    "Iron Hand": case("a first game, with names", chronicle_of, IRON_HAND),
    "a short stack": case("a first game, with no names", chronicle_of, SHORT, short_of_order),
    "a box with nothing recorded": case(
        "a first game, with no names",
        chronicle_of,
        HELD | {topics.FILLED: (5,), topics.CITIZENS: (BLUE,), topics.RELIQUARY: ()},
        unrecorded,
    ),
    "the Chancellor wins": case("a first game, with names", chronicle_of, HELD, second_game),
    "a Citizen wins": case("the Chancellor wins", chronicle_of, SUCCESSOR, second_game),
    "everyone is Imperial, and both ends filled the map": case(
        "the Chancellor wins",
        chronicle_of,
        HELD | {topics.ENDS: (End.RECENT, End.RECENT, End.RECENT, End.FORGOTTEN)},
        lambda: second_game(citizens=(BLUE, WHITE, YELLOW), filled_from=End.MIXED),
    ),
    "exploring, a public row, and an era that ends on its date": case(
        "the Chancellor wins",
        chronicle_of,
        HELD
        | {topics.ENDS: (End.RECENT,), topics.ERA_OVER: True, topics.COUNT: (50,)}
        | {topics.TURNED_BACK: Foundation.AMBITIONS, topics.CONSTELLATION: "The Inn"}
        | {topics.KEPT: (1, 2), topics.SAME_ROLES: False},
        an_odd_box,
    ),
    "Rival laid out sites": case(
        "the Chancellor wins", chronicle_of, HELD | {topics.RIVALS: (2,)}, with_rival()
    ),
    "packing up": case("", lambda: move_lines(RULESET.checklists.close_the_lid())),
    "the second setup": case("", set_up, filled_from=End.RECENT),
    "the first setup": case("the second setup", set_up, new_box),
    "a setup with nothing recorded": case("the second setup", set_up, unrecorded),
    "a setup for nobody yet": case("the second setup", set_up, seats=()),
    "a setup with no Imperial": case("the second setup", set_up, seats=(BLUE, WHITE)),
    "a setup with no Imperial, and Iron Hand": case(
        "a setup with no Imperial", set_up, seats=(BLUE, WHITE), keeper=BLUE
    ),
    "a setup with Iron Hand, and one kept site": case(
        "the second setup",
        set_up,
        keeper=BLUE,
        map=padded([site("Broken Peaks", "Fallen Spire")]),
        filled_from=End.FORGOTTEN,
    ),
    "a setup with one heir, for five": case(
        "the second setup",
        set_up,
        lambda: second_game(filled_from=End.RECENT, oath=Oath.PEOPLE).with_box(reliquary=0),
        (BLUE, WHITE, YELLOW, BLACK, PINK),
    ),
    "a setup with two heirs": case(
        "the second setup", set_up, seats=(BLUE, YELLOW), citizens=(BLUE, YELLOW), chancellor=None
    ),
    "a setup with every foundation altered": case(
        "the second setup", set_up, lambda: altering(second_game(), *Foundation)
    ),
    "a setup with Rival and World Crafter": case(
        "the second setup",
        set_up,
        lambda: having(second_game(), Blue=("Rival", "Seer"), Yellow=("World Crafter",)),
    ),
    "corrections between games": case("", corrections, second_game),
    "corrections to a box with nothing recorded": case(
        "corrections between games", corrections, unrecorded
    ),
    "corrections to a box with its own ways": case(
        "corrections between games", corrections, with_a_reading
    ),
    "all undone": case("", changed, [BUILT], [BUILT, topics.SITES]),
    "all undone, with every power": case(
        "all undone", changed, [EVERYTHING], [EVERYTHING, topics.SITES]
    ),
    "a Citizen's crown undone": case(
        "", changed, [SUCCESSOR, topics.OFFER], [HELD, topics.SITES], start=second_game
    ),
    "an Exile's crown undone": case(
        "", changed, [USURPED, topics.KEPT], [HELD, topics.SITES], start=second_game
    ),
    "a site more, before the World": case(
        "", changed, [NAMED, topics.WORLD], [NAMED | {topics.KEPT: (1, 4, 6)}, topics.WORLD]
    ),
    "a site more, after the Stars": case("", changed, [NAMED], [NAMED | {topics.KEPT: (1, 4, 5)}]),
    "a site fewer, and Revolutionary, after the World": case(
        "",
        changed,
        [NAMED, topics.SUITS],
        [holding(Blue=("Revolutionary",)) | {topics.KEPT: (1,)}, topics.SUITS],
    ),
    "the Blasted Pastures after all": case(
        "",
        changed,
        [BUILT | {topics.KEPT: (1, 2, 3, 4, 5, 7, 8)}, topics.RELIQUARY],
        [BUILT | {topics.KEPT: (1, 2, 3, 4, 5, 7, 8), topics.SPECIAL: RUINS[:1]}, topics.RELIQUARY],
    ),
    "nothing built after all": case("", changed, [BUILT, topics.SUITS], [NAMED, topics.SUITS]),
    "nothing built, once the Beacon has been done twice": case(
        "", changed, [BUILT], [BUILT | OTHER_SUITS], [NAMED | OTHER_SUITS, topics.CONSTELLATION]
    ),
    "other hands for the World": case("", changed, [PLAIN], [PLAIN | {topics.WORLD_TASK: RED}]),
    "Oaths of Loyalty after all": case(
        "", changed, [NAMED], [holding(White=("Oaths of Loyalty",)) | {topics.LOYAL: (1,)}]
    ),
    "other suits": case("", changed, [PLAIN], [PLAIN | OTHER_SUITS]),
    "other suits, after a short stack": case(
        "",
        changed,
        [SHORT],
        [PLAIN | {topics.SUITS: (Suit.HEARTH, Suit.BEAST, Suit.NOMAD)}],
        start=short_of_order,
    ),
    "stacks that gave nothing": case(
        "", changed, [SHORT, topics.SUITS], [SHORT | {topics.DRAWN: (0,)}], start=short_of_order
    ),
    "another score and oath, after the setup": case(
        "",
        changed,
        [PLAIN],
        [ERA | {topics.OATH: Oath.DEVOTION}],
        ticked=True,
    ),
    "no foundation turned back, after the setup": case(
        "", changed, [ALTERED], [ALTERED | {topics.TURNED_BACK: None}], ticked=True
    ),
    "the Stars undone, after the setup": case(
        "", changed, [PLAIN], [PLAIN, topics.COUNT], ticked=True
    ),
}


def begins(line):
    return " ".join(line.split()[:6])


def reworded(old, new):
    """The new line, less any long stretch that is as it was."""
    words = new.split()
    for kind, _, _, first, last in SequenceMatcher(None, old.split(), words, False).get_opcodes():
        same = kind == "equal" and last - first > 6
        yield from (*words[first : first + 3], "…", words[last - 1]) if same else words[first:last]


def differences(old, new):
    for kind, start, end, first, last in SequenceMatcher(None, old, new, False).get_opcodes():
        if kind == "equal":
            continue
        if end - start == last - first:
            yield from (
                f"~ {' '.join(reworded(*pair))}"
                for pair in zip(old[start:end], new[first:last], strict=True)
            )
            continue
        gone = f"- {end - start} from: {begins(old[start])}" if end > start else ""
        yield gone or f"@ after: {begins(old[start - 1])}"
        yield from (f"+ {line}" for line in new[first:last])


@cache
def model(name):
    return list(CASES[name][1]())


def described(name):
    like, tell = CASES[name]
    lines = differences(model(like), list(tell())) if like else tell()
    return "\n".join(map(str.rstrip, (f"## {name}{f', as {like}' * bool(like)}", *lines)))


@cache
def recorded():
    return paragraphs(FILE, described, CASES)


@pytest.mark.parametrize("name", CASES)
def test_it_is_as_it_was_read(name):
    assert described(name) == recorded()[name]
