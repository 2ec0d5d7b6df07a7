"""Putting the record right: corrections, names, and answers that are changed afterwards."""

import pytest
from attrs import evolve

from chronicle_tui.core import chronicle, editing, subjects
from chronicle_tui.core.decisions import Decision, Given
from chronicle_tui.core.events import warnings
from chronicle_tui.core.oath.losses import Losses
from chronicle_tui.core.oath.terms import Oath, Suit, Way
from chronicle_tui.core.revising import Asked, Reach, Record, revise
from chronicle_tui.rulesets.foundations import RULESET, order, setup, sheet, topics
from chronicle_tui.rulesets.foundations.answers import Row
from chronicle_tui.rulesets.foundations.cards import Foundation, Goal
from chronicle_tui.rulesets.foundations.world import (
    UNKNOWN,
    UNSEEN,
    End,
    EndsBy,
    EraEnd,
    Points,
    Reading,
    Tally,
    padded,
)
from tests.foundations.starts import (
    HELD,
    NAMED,
    altering,
    having,
    holding,
    played,
    refusal,
    second_game,
    short_of_order,
    site,
    told,
    unrecorded,
)
from tests.foundations.table import (
    BLUE,
    PINK,
    PLAIN,
    RED,
    WHITE,
    YELLOW,
    corrected,
    legacies,
    names,
    new_box,
    sites,
)

LINEAGES = {topics.ALL_LEGACIES, topics.DORMANT}
PAD = {topics.POINTS, topics.ERA_END}


@pytest.mark.parametrize(
    ("until", "more"),
    [
        (topics.SITES, PAD),
        (topics.OFFER, PAD),
        (topics.KEPT, PAD | LINEAGES),
        (topics.SCORE, PAD | LINEAGES),
        (topics.OATH, LINEAGES),
        (topics.SUITS, LINEAGES | {topics.SHORT}),
    ],
)
def test_a_fact_can_be_corrected_while_no_task_would_overwrite_it(until, more):
    offered = {each.topic for each in RULESET.corrections(played(PLAIN, until=until))}
    assert offered == {topics.SITE, topics.READING, topics.PLAYERS} | more


def test_nothing_can_be_corrected_while_the_end_of_the_game_is_being_told():
    assert list(RULESET.corrections(played(PLAIN, until=topics.WAYS))) == []


def test_who_played_can_be_said_again_but_not_changed_in_passing():
    state = played(PLAIN, until=topics.KEPT)
    (question,) = (each for each in RULESET.corrections(state) if each.topic is topics.PLAYERS)
    assert told(state, topics.PLAYERS, question.default).players == PLAIN[topics.PLAYERS]
    said = refusal(told, state, topics.PLAYERS, (RED, BLUE))
    assert said == "Who played decides the whole setup, so change it on the sheet: Ctrl+E."


def test_each_correction_between_games_changes_its_own_fact():
    start = second_game()
    for topic, answer, wanted in (
        (topics.CHANCELLOR, YELLOW, evolve(start, chancellor=YELLOW, citizens=())),
        (topics.CHANCELLOR, BLUE, evolve(start, chancellor=BLUE)),
        (topics.CITIZENS, (PINK, BLUE), evolve(start, citizens=(BLUE, PINK))),
        (topics.HEIR, YELLOW, evolve(start, heir=YELLOW)),
        (topics.FILLED_FROM, End.MIXED, evolve(start, filled_from=End.MIXED)),
        (topics.IN_RELIQUARY, (4,), start.with_box(reliquary=4)),
        (topics.DORMANT, (0, 0, 2, 0, 0, 0, 0), start.with_lineage(WHITE, dormant=2)),
        (topics.ADVISERS, (0, 1, 0, 0, 0, 0, 0), start.with_lineage(YELLOW, advisers=0)),
        (topics.ALL_LEGACIES, legacies(Pink=("Seer",)), having(start, Pink=("Seer",))),
        (
            topics.FOUNDATIONS,
            (Foundation.FAVOR, Foundation.MAPS),
            altering(start, Foundation.MAPS, Foundation.FAVOR),
        ),
    ):
        assert corrected(start, topic, answer) == wanted


@pytest.mark.parametrize(("size", "dispossessed"), [(20, 15), (23, 0)])
def test_the_sizes_of_the_stacks_tell_how_many_are_dispossessed(size, dispossessed):
    box = corrected(second_game(), topics.STACKS, (size,) * 6).box
    assert (box.stacks, box.stacked, box.dispossessed) == ((size,) * 6, size * 6, dispossessed)


def test_the_denizen_deck_adds_ten_to_each_stack_and_none_to_the_world():
    world = corrected(second_game(), topics.PACK_ADDED, "denizen-deck")
    assert (world.box.stacks, world.box.stacked) == ((30, 31, 27, 31, 29, 29), 177)
    assert (world.packs, world.size, world.box.dispossessed) == (("denizen-deck",), 60, 18)
    assert topics.PACK_ADDED not in {
        q.topic for q in RULESET.corrections(chronicle.begin(world, ""))
    }
    box = corrected(unrecorded(), topics.PACK_ADDED, "denizen-deck").box
    assert (box.stacks, box.stacked) == (None, None)


def test_a_zero_says_nothing_of_a_lineage_that_stays_in_the_box_during_a_chronicle():
    numbers = (0, 1, 0, 0, 0, 2, 0)
    state = played(HELD, unrecorded().with_lineage(PINK, dormant=1), topics.KEPT)
    box = told(state, topics.DORMANT, numbers).world.box
    assert [each.dormant for each in box.lineages] == [0, 1, 0, 0, None, 2, 0]
    box = corrected(unrecorded(), topics.DORMANT, numbers).box
    assert tuple(each.dormant for each in box.lineages) == numbers


def test_the_divider_moves_along_the_atlas():
    start = second_game()
    for count in (1, 6):
        world = corrected(start, topics.KEPT_COUNT, (count,))
        assert (len(world.kept), len(world.map)) == (count, 8)
        assert (*world.kept, *world.atlas) == (*start.kept, *start.atlas)


def test_corrected_points_keep_the_games_rows_where_they_can():
    start = second_game()
    (game,) = start.pad
    more = corrected(start, topics.POINTS, (6, 0, 3, 1, 0, 0, 0))
    assert more.pad == (Tally(0, (Points(RED, 2), Points(WHITE, 3))), game)
    assert corrected(more, topics.POINTS, (4, 0, 0, 1, 0, 0, 0)).pad == (game,)
    fewer = corrected(more, topics.POINTS, (3, 0, 0, 1, 0, 0, 0))
    assert fewer.pad == (Tally(0, (Points(RED, 3), Points(YELLOW, 1))), evolve(game, points=()))


def test_an_era_may_end_at_any_number_from_1_to_999():
    for end in (EraEnd(EndsBy.GAMES, 1), EraEnd(EndsBy.SCORE, 999), EraEnd(EndsBy.DATE, 0)):
        assert corrected(new_box(), topics.ERA_END, end).box.era_end == end
    for at in (0, 1000):
        said = refusal(corrected, new_box(), topics.ERA_END, EraEnd(EndsBy.SCORE, at))
        assert said == "An era's end is a number from 1 to 999."


def test_the_latest_reading_of_a_card_stands_over_ours():
    world = new_box()
    assert world.box.reading("Mines") == Reading("Mines", relics=2)
    for read in (
        Reading("Seer", suit=Suit.ORDER),
        Reading("Mines", relics=0),
        Reading("Seer", goal=Goal.RELIC),
    ):
        world = corrected(world, topics.READING, read)
    assert [world.box.reading(card) for card in ("Seer", "Mines")] == [
        Reading("Seer", Goal.RELIC, Suit.ARCANE), Reading("Mines", relics=0),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("start", "seats", "wanted"),
    [
        (second_game, (RED, BLUE), [topics.FILLED_FROM]),
        (
            lambda: second_game(citizens=(BLUE, YELLOW)),
            (BLUE, YELLOW),
            [topics.HEIR, topics.FILLED_FROM],
        ),
        (lambda: second_game(filled_from=End.RECENT), (BLUE, YELLOW), []),
        (second_game, (BLUE, WHITE), []),
        (lambda: having(second_game(), Blue=("Rival",)), (RED, BLUE), []),
        (lambda: having(second_game(), Blue=("Rival",)), (RED, WHITE), [topics.FILLED_FROM]),
        (lambda: corrected(second_game(), topics.KEPT_COUNT, (8,)), (RED, BLUE), []),
        (new_box, (RED, BLUE), []),
        (unrecorded, (RED, BLUE), []),
    ],
)
def test_the_setup_asks_only_what_it_leaves_to_the_group(start, seats, wanted):
    assert list(setup.to_ask(start(), seats)) == wanted


# Names


def site_told(world, slot, *cards):
    world, events = chronicle.correct(world, "", Decision(topics.SITE, cards, slot))
    return world, warnings(events)


def another_site(name):
    return [f"The record had another site where {name} is. The table is believed."]


def test_a_card_that_is_named_leaves_wherever_the_record_had_it():
    world, said = site_told(second_game(), 2, "Salt Flats", "Tents", "Hall of Debate")
    assert (world.site(2), said) == (site("Salt Flats", "Tents", "Hall of Debate"), [])
    assert (world.site(1).cards, world.atlas[1].cards) == (("Wayside Inn", "Longbows"), ("Wolves",))


def test_an_unnamed_card_takes_none_from_elsewhere():
    world, _ = site_told(second_game(), 1, "?Site", "?Denizen")
    world, _ = site_told(world, 2, "?Denizen")
    assert world.map[:2] == (site("Golden Valley", "?Denizen"), site("Salt Flats", "?Denizen"))


def test_more_cards_than_a_site_has_room_for_are_believed_with_a_warning():
    world, said = site_told(second_game(), 3, "Tents", "Wolves")
    assert (world.site(3).cards, said) == (
        ("Tents", "Wolves"),
        ["Dunes has 2 cards, and room for 1."],
    )


def test_a_site_that_is_named_leaves_wherever_the_record_had_it():
    world, said = site_told(second_game(), 2, "Golden Valley", "Storyteller")
    assert (names(world.map)[:2], said) == (
        ["?Site", "Golden Valley"],
        another_site("Golden Valley"),
    )
    world, said = site_told(second_game(), 4, "Ancient City")
    assert (world.site(4), world.atlas[:2]) == (site("Ancient City"), (site("Mines"), UNKNOWN))
    assert site_told(second_game(), 4, "Riverbank")[1] == another_site("Riverbank")


@pytest.mark.parametrize(
    ("was", "name", "cards", "warns"),
    [
        ("?Site", "Riverbank", ("Scouts",), False),
        ("Dunes", "Riverbank", (), True),
        ("?Site", "Ancient City", ("Tents", "Wolves"), True),
        ("?Site", "Salt Flats", ("Scouts",), True),
    ],
)
def test_a_name_alone_vouches_for_no_card_and_brings_those_in_the_atlas(was, name, cards, warns):
    start = second_game(map=padded([site(was, "Scouts").doubted(), site("Salt Flats", "Elders")]))
    world, said = site_told(start, 1, name, "Scouts")
    assert (world.site(1), said) == (site(name, *cards).doubted(), another_site(name) * warns)


def test_a_sites_cards_are_sure_once_they_are_said_again_or_changed():
    start = second_game(map=padded([site("Steppe", "Scouts").doubted()]), atlas=(UNSEEN,) * 23)
    assert site_told(start, 1, "Steppe", "Scouts")[0].site(1) == site("Steppe", "Scouts")
    assert site_told(start, 1, "Mines", "Tents")[0].site(1) == site("Mines", "Tents")


def test_a_name_given_later_keeps_the_cards_that_were_sure():
    state = played(PLAIN | {topics.SITES: sites(("Tents",))}, until=topics.KEPT)
    assert told(state, topics.SITE, ("Mines", "Tents"), 1).world.site(1) == site("Mines", "Tents")


# Changing an answer


def record_of(answers, world=None, until=None):
    record = Record((chronicle.begin(world or new_box(), ""),), "")
    while (asked := chronicle.ask(record.now)) and asked.topic is not until:
        record = record.then(asked.decision(answers.get(asked.topic, asked.default)))
    return record


def asked_again(record, changes):
    """The questions that a change raises, each answered as before, and the record after them."""
    was = {each.decision.topic: each.decision.answer for each in record.given} | changes
    wanted = [
        Given(evolve(each.decision, answer=changes[each.key[0]]), each.step)
        if each.key[0] in changes
        else each
        for each in record.given
    ]
    raised = []
    while isinstance(now := revise(record, wanted, Losses(), Reach.AS_BEFORE), Asked):
        question = now.question
        raised.append(question)
        answer = question.decision(was.get(question.topic, question.default))
        answer = answer if question.allows(answer) else question.decision(question.default)
        wanted = [*now.record.given, now.record.giving(answer), *now.waiting]
    return raised, now


BUSY = holding(
    Red=("Chronicler",), Blue=("Rival", "Revolutionary"), Yellow=("The Bright Beacon",)
) | {
    topics.WAYS: (Way.VISION,),
    topics.CHRONICLED: (1, 0, 0, 0),
    topics.BUILD: 1,
    topics.BRIGHT: False,
    topics.TURNED_BACK: Foundation.TRIBES,
    topics.DRAWN: (5,),
    topics.COUNT: (40,),
}
BUILDING = [topics.EDIFICE, topics.BURIED, topics.DISCARDED]


@pytest.mark.parametrize(
    ("changes", "raised", "forgotten"),
    [
        ({topics.CONSTELLATION: "The Inn", topics.WORLD_TASK: RED}, [], []),
        (
            {topics.WINNER: WHITE},
            [
                *(topics.WAYS, topics.VISION, topics.OFFER, topics.KEPT, topics.BUILD),
                *(topics.EDIFICE, topics.BURIED, topics.SCORE),
            ],
            [topics.RELIQUARY],
        ),
        (
            {topics.PLAYERS: (RED, BLUE, YELLOW, PINK)},
            [topics.CHRONICLED, topics.OFFER, topics.SCORE],
            [],
        ),
        ({topics.OFFER: (WHITE,)}, [topics.KEPT], []),
        ({topics.KEPT: (1, 5)}, [topics.SPARED, topics.DISCARDED, topics.SCORE], [topics.COUNT]),
        ({topics.BUILD: 4}, [topics.EDIFICE, topics.DISCARDED, topics.SCORE], [topics.COUNT]),
        ({topics.BEACON_TASK: WHITE}, [topics.TURNED_BACK], []),
        ({topics.SUITS: (Suit.ORDER, Suit.NOMAD, Suit.BEAST)}, [], [topics.DRAWN, topics.COUNT]),
    ],
)
def test_a_change_asks_again_only_what_it_bears_on(changes, raised, forgotten):
    record = record_of(BUSY, altering(short_of_order(), Foundation.TRIBES))
    questions, now = asked_again(record, changes)
    assert [each.topic for each in questions] == raised
    found = (topics.RELIQUARY, topics.DRAWN, topics.COUNT)
    assert [each for each in found if now.now.picked(each) != BUSY[each]] == forgotten


def test_a_new_winners_choices_start_afresh_and_facts_from_what_was_said():
    answers = NAMED | {topics.OFFER: (BLUE,), topics.BUILD: 4, topics.SCORE: (2, 0, 0, 0)}
    answers |= {topics.OATH: Oath.DEVOTION}
    questions, _ = asked_again(record_of(answers), {topics.WINNER: WHITE})
    again = {each.topic: each for each in questions}
    fresh = (topics.OFFER, topics.BUILD, topics.SCORE, topics.OATH, topics.KEPT)
    assert [again[each].default for each in fresh] == [(), None, (0,) * 4, Oath.PEOPLE, (1, 4)]
    assert again[topics.KEPT].unsure == "These were kept before. Press Enter again to keep them."


def test_the_roles_are_asked_again_for_other_players_or_another_winner():
    questions, _ = asked_again(record_of(HELD, second_game()), {topics.PLAYERS: (RED, BLUE, PINK)})
    assert questions[0].topic is topics.SAME_ROLES
    record = record_of(HELD | {topics.CITIZENS: (BLUE,)}, unrecorded(), topics.SITES)
    questions, _ = asked_again(record, {topics.WINNER: WHITE})
    assert [(each.topic, each.default) for each in questions[1:]] == [
        (topics.CHANCELLOR, RED), (topics.CITIZENS, (BLUE,)),
    ]  # fmt: skip


def test_another_vision_or_iron_hand_asks_again_what_they_decide():
    vision = PLAIN | {topics.WAYS: (Way.VISION,), topics.VISION: "Vision of Faith"}
    questions, _ = asked_again(record_of(vision), {topics.WAYS: (Way.USURPER,)})
    assert [each.topic for each in questions] == [topics.OATH]
    iron = PLAIN | {topics.SPECIAL: ("Iron Hand",), topics.HOLDER["Iron Hand"]: BLUE}
    questions, _ = asked_again(record_of(iron), {topics.HOLDER["Iron Hand"]: WHITE})
    assert [each.topic for each in questions] == [topics.KEPT, topics.BUILD, topics.SCORE]


def test_a_count_of_the_deck_is_forgotten_when_more_advisers_are_kept():
    loyal = holding(White=("Oaths of Loyalty",)) | {topics.LOYAL: (1,), topics.COUNT: (40,)}
    assert asked_again(record_of(loyal), {topics.LOYAL: (2,)})[1].now.picked(topics.COUNT) == ()


def test_names_are_carried_over_for_the_lineages_that_still_play():
    record = record_of(holding(PLAIN, Blue=("Seer",), White=("Ruthless",)), until=topics.CROWN)
    _, now = asked_again(record, {topics.PLAYERS: (RED, BLUE, YELLOW)})
    assert now.now.picked(topics.LEGACIES) == legacies(Blue=("Seer",))


@pytest.mark.parametrize(
    ("until", "topic", "slot", "change", "slot_now"),
    [
        (topics.KEPT, topics.SITE, 4, {topics.KEPT: (1,)}, 4),
        (topics.BUILD, topics.SITE, 4, {topics.KEPT: (4,)}, 4),
        (topics.BUILD, topics.SITE, 4, {topics.KEPT: (1,)}, None),
        (None, topics.SITE, 2, {topics.KEPT: (4, 5)}, 1),
        (None, topics.SITE, 2, {topics.KEPT: (1,)}, None),
        *(
            (None, each, 0, {topics.WINNER: WHITE}, None)
            for each in (topics.CHANCELLOR, topics.HEIR)
        ),
        (None, topics.CITIZENS, 0, {topics.KEPT: (1,)}, 0),
        (None, topics.CURRENT_OATH, 0, {topics.OATH: Oath.DEVOTION}, None),
        (None, topics.CURRENT_OATH, 0, {topics.KEPT: (1,)}, 0),
        (None, topics.KEPT_COUNT, 0, {topics.KEPT: (1,)}, None),
        (topics.COUNT, topics.SHORT, 0, {topics.SUITS: tuple(Suit)[:3]}, None),
        (topics.EDIFICE, topics.BURIED_NAME, 0, {topics.BUILD: 4}, None),
        (None, topics.STACKS, 0, {topics.WINNER: WHITE}, 0),
    ],
)
def test_a_correction_follows_what_it_was_about(until, topic, slot, change, slot_now):
    then, now = (played(answers, until=until) for answers in (PLAIN, PLAIN | change))
    again = subjects.corrected_again(now, subjects.given_in(then, None, Decision(topic, (), slot)))
    assert (again and again.slot) == slot_now


# The sheet


def test_the_sheet_has_each_fact_of_the_box_with_the_sites_last():
    record = record_of(PLAIN | {topics.OFFER: (BLUE,)})
    labels = [sheet.label(*each.question.key) for each in editing.facts(record)]
    assert labels == [
        *("All legacies", "Dormant", "Era's points", "Era ends", "Chancellor", "Citizens"),
        *("Oath in play", "Advisers", "Altered now", "Suit stacks", "Reliquary now", "Sites kept"),
        *(f"Site {slot}" for slot in range(1, 9)),
    ]
    record = record.then(Decision(topics.IN_RELIQUARY, (3,)))
    listed = [(given.key[0], state.turn) for _, given, _, state in editing.listed(record)]
    assert listed[0] == (topics.WINNER, 0) and listed[-1][0] is topics.IN_RELIQUARY
    assert topics.CROWN not in dict(listed)


def test_the_sheet_lists_the_usual_questions_that_are_still_to_come():
    state = played(PLAIN, until=topics.BEACON_TASK)
    assert next(sheet.to_come(state, topics.CROWN)) == (order.CROWN, topics.BEACON_TASK)
    assert next(sheet.to_come(state, topics.BEACON_TASK)) == (order.CITIZENSHIP, topics.OFFER)
    bright = played(holding(Yellow=("The Bright Beacon",)), until=topics.CONSTELLATION)
    assert list(sheet.to_come(bright, topics.CONSTELLATION)) == []


@pytest.mark.parametrize(
    ("decision", "value"),
    [
        (Decision(topics.OATH, Oath.PEOPLE, house_rule=True), "The People (house rule)"),
        (
            Decision(topics.WAYS, (Way.SUCCESSOR, Way.WAR_EXHAUSTION)),
            "Successor and War Exhaustion",
        ),
        (Decision(topics.KEPT, (1, 8)), "top Cradle, bottom Hinterland"),
        (Decision(topics.SCORE, (4, 1, 0)), "4 for legacies"),
        (Decision(topics.CHRONICLED, (4, 1)), "4, 1"),
        (Decision(topics.BURIED, "?Order"), "unnamed Order"),
        (Decision(topics.SITE, ("?Denizen", "?Denizen"), 1), "2 denizens"),
        (Decision(topics.SITES, (Row(2, ()),)), "2: none"),
        (
            Decision(topics.READING, Reading("Wealthy", Goal.SUIT, Suit.BEAST)),
            "Wealthy: most Beast, Beast",
        ),
    ],
)
def test_an_answer_can_be_shown_without_its_table(decision, value):
    assert sheet.value(decision, None) == value


def test_a_site_with_nothing_on_record_is_not_named():
    state = played(PLAIN, until=topics.KEPT)
    assert sheet.fact(next(RULESET.corrections(state)), state.scene()) == "not named"


def test_the_sheet_says_whose_cards_have_not_been_counted():
    state = chronicle.begin(second_game().with_lineage(PINK, advisers=None), "")
    (question,) = (each for each in RULESET.corrections(state) if each.topic is topics.ADVISERS)
    assert sheet.fact(question, state.scene()) == "Blue 1, Yellow 1; not counted for Pink"


def test_a_short_stack_can_be_told_before_the_suits_are():
    *_, short, _ = RULESET.corrections(played(PLAIN, until=topics.SUITS))
    assert (short.prompt, short.default) == ("Do the stacks have enough?", False)
