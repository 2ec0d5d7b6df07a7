"""What is asked before step 1, and in steps 1 and 2."""

import pytest

from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.events import OathVowed
from chronicle_tui.core.oath.cards import VISIONS
from chronicle_tui.core.oath.terms import Oath, Way
from chronicle_tui.core.questions import PickMany, PickOne
from chronicle_tui.core.topics import TwoVisions
from chronicle_tui.rulesets.base import RULESET, SIX_BOARDS, topics
from chronicle_tui.rulesets.base.cards import RELICS
from chronicle_tui.rulesets.base.events import BoardsFlipped
from chronicle_tui.rulesets.base.state import Pile
from chronicle_tui.rulesets.base.steps import round_eight, s1_vow_oath
from chronicle_tui.words.labels import goals
from tests.rules.table import (
    BLACK,
    BLUE,
    CHANCELLOR,
    PICK_ONE,
    RED,
    WHITE,
    YELLOW,
    Table,
    by_hand,
    check,
    legal,
    up,
    why_nots,
    won,
)
from tests.support.worlds import world

WAY_LABELS = [
    "Stable Regime", "War Exhaustion", "Usurper", "A Vision", "Successor", "Usurper and a Vision",
    "Usurper at round 8", "A Vision at round 8",
]  # fmt: skip
ONLY_CHANCELLOR = "Only the Chancellor wins by Stable Regime."
SAY_WHICH = "An Exile who wins at War Exhaustion does so as Usurper or by a Vision: say which."
NO_CITIZEN_SIDE = "The Chancellor's board has no Citizen side."
FORCED = {
    "Vision of Sanctuary": Oath.PROTECTION,
    "Vision of Rebellion": Oath.PEOPLE,
    "Vision of Faith": Oath.DEVOTION,
    "Vision of Conquest": Oath.SUPREMACY,
}


def labels(question):
    return [option.label for option in question.options if not option.why_not]


def test_the_winner_is_asked_first():
    check(
        Table().asked, PickOne, topics.WINNER, "Who won?",
        options=[(board, board) for board in SIX_BOARDS], default=CHANCELLOR,
        hint="Don't pack up yet: leave warbands, advisers, relics and discards lying.",
    )  # fmt: skip


def test_the_chancellor_wins_in_two_ways():
    asked = Table().say(CHANCELLOR).asked
    assert (asked.topic, asked.prompt, asked.hint) == (
        topics.WAYS,
        "How did the Chancellor win?",
        "",
    )
    assert [option.label for option in asked.options] == WAY_LABELS
    assert legal(asked) == [(Way.STABLE_REGIME,), (Way.WAR_EXHAUSTION,)]
    assert asked.default == (Way.STABLE_REGIME,)
    assert set(why_nots(asked).values()) == {
        "The Chancellor wins only by Stable Regime or War Exhaustion."
    }


def test_an_exile_is_offered_the_ways_of_an_exile_or_of_a_board_that_flipped():
    asked = Table().say(RED).asked
    assert (asked.prompt, asked.default) == ("How did Red win?", (Way.USURPER,))
    assert asked.hint == "Red began as an Exile. Some answers mean that the board flipped in play."
    assert labels(asked) == [
        "Usurper",
        "A Vision",
        "Successor (flipped to Citizen)",
        *WAY_LABELS[5:],
    ]
    assert why_nots(asked) == {
        (Way.STABLE_REGIME,): ONLY_CHANCELLOR,
        (Way.WAR_EXHAUSTION,): SAY_WHICH,
    }


def test_a_citizen_is_offered_successor_first():
    asked = Table(world(citizens=[RED])).say(RED).asked
    assert asked.default == (Way.SUCCESSOR,)
    assert asked.hint == "Red began as a Citizen. Some answers mean that the board flipped in play."
    assert [bool(option.why_not) for option in asked.options] == [False] * 6 + [True] * 2
    assert labels(asked)[:2] == ["Successor", "Usurper (flipped to Exile)"]


def test_nothing_is_said_of_flipping_where_the_sides_are_not_recorded():
    asked = Table(by_hand(mapped=False)).say(RED).asked
    assert (labels(asked), asked.hint) == (WAY_LABELS[2:], "")


def test_ways_that_are_not_listed_are_judged_too():
    table = Table().say(RED)
    why = "A Citizen wins as Successor, never as Usurper or by a Vision."
    table.refuses((Way.SUCCESSOR, Way.VISION), why)
    assert table.say((Way.SUCCESSOR, Way.WAR_EXHAUSTION)).state.step == 1


def test_the_vision_is_asked_for_only_when_it_alone_won():
    assert won(None, RED, Way.USURPER, Way.VISION).asked.topic is topics.OATH
    assert won(None, RED, Way.VISION, Way.WAR_EXHAUSTION).asked.topic is topics.VISION
    check(
        won(None, RED, Way.VISION).asked, PickOne, topics.VISION, "By which Vision?",
        options=[
            *((vision, vision) for vision in FORCED),
            (TwoVisions(), "Two Visions at once"),
            ("Conspiracy", "Conspiracy", "Nobody wins by the Conspiracy."),
        ],
        default="Vision of Sanctuary", unsure=PICK_ONE,
    )  # fmt: skip


def test_naming_the_winner_sets_the_top_four_relics_aside_as_the_reliquary():
    state = Table().say(RED).state
    assert (state.pile(Pile.RELIQUARY), state.world.relic_deck) == (RELICS[:4], RELICS[4:])


def test_at_a_table_a_game_of_play_makes_the_decks_and_the_relics_unknown():
    start = by_hand(relic_deck=RELICS[1:]).with_site(8, up("Mine", relics=RELICS[:1]))
    after = Table(start).say(RED).world
    assert after.deck == ("?Denizen",) * 54 + VISIONS
    assert (after.relic_deck, after.site(8).relics) == (("?Relic",) * 15, ("?Relic",))


def test_a_world_is_mended_as_its_chronicle_begins():
    table = Table(world(relic_deck=RELICS[1:])).say(RED)
    assert table.warnings == ["Mended: put the missing relics (1) on top of the relic deck."]
    assert table.state.pile(Pile.RELIQUARY) == RELICS[:4]


def test_the_last_game_that_can_be_numbered_has_no_chronicle():
    Table(world(game=65535)).refuses(RED, "Game 65535 is the last that a campaign can number.")


def follow(*answers, seats=()):
    clause, prompts = round_eight.first_clause(seats), []
    for answer in answers:
        prompts.append(clause.prompt)
        clause = dict(clause.answers)[answer]
    return clause, prompts


@pytest.mark.parametrize(
    ("answers", "verdict"),
    [
        (["Yes", "No"], [CHANCELLOR, (Way.WAR_EXHAUSTION,)]),
        (["Yes", "Yes: Blue"], [BLUE, (Way.SUCCESSOR,)]),
        (["No", "Yes: Red"], [RED, (Way.USURPER, Way.WAR_EXHAUSTION)]),
        (["No", "No", "No", "No"], [CHANCELLOR, (Way.WAR_EXHAUSTION,)]),
        (["No", "No", "No", "Yes: Black"], [BLACK, (Way.SUCCESSOR,)]),
        (
            ["No", "No", "Yes", "Vision of Faith", "White"],
            [WHITE, (Way.VISION, Way.WAR_EXHAUSTION), "Vision of Faith"],
        ),
    ],
)
def test_at_round_eight_the_first_clause_that_holds_names_the_winner(answers, verdict):
    about = (topics.WINNER, topics.WAYS, topics.VISION)
    assert follow(*answers)[0] == tuple(map(Decision, about, verdict))


def test_the_clauses_of_round_eight_come_in_the_order_of_the_law():
    assert follow("No", "No", "Yes", "Vision of Faith", "Red")[1] == [
        "Is the Chancellor or a Citizen the Oathkeeper?",
        "Does an Exile have the title on its Usurper side?",
        "Have three Visions been drawn, and does an Exile meet one that is revealed?",
        "Which is the first of these that is met?",
        "Which Exile meets the Vision of Faith?",
    ]
    ranked = [name.split()[-1] for name, _ in follow("No", "No", "Yes")[0].answers]
    assert ranked == ["Conquest", "Rebellion", "Sanctuary", "Faith"]
    successor, _ = follow("Yes", seats=(CHANCELLOR, BLUE))
    assert successor.prompt == "Does a Citizen meet the Successor goal?"
    assert list(dict(successor.answers)) == ["No", "Yes: Blue"]


def test_the_winner_vows_one_of_the_three_other_oaths():
    table = won()
    why = "Supremacy is the current oath, and the winner must vow one of the other three."
    check(
        table.asked, PickOne, topics.OATH, "Which oath does the winner vow?",
        options=[(oath, oath, why if oath is Oath.SUPREMACY else "", True) for oath in Oath],
        default=Oath.PEOPLE, unsure=PICK_ONE, acts=True,
    )  # fmt: skip
    assert table.say(Oath.DEVOTION).world.oath is Oath.DEVOTION
    assert table.events == (OathVowed(Oath.SUPREMACY, Oath.DEVOTION, None),)


@pytest.mark.parametrize(("vision", "oath"), FORCED.items())
def test_a_vision_alone_forces_its_oath_even_the_current_one(vision, oath):
    table = won(None, RED, Way.VISION).say(vision)
    why = f"A win by the {vision} alone forces the Oath of {oath}."
    check(
        table.asked, PickOne, topics.OATH, "The Vision decides the oath.",
        forced=True, options=[(each, each, "" if each is oath else why, True) for each in Oath],
        default=oath, acts=True,
    )  # fmt: skip
    assert table.enter().events == (OathVowed(Oath.SUPREMACY, oath, vision),)


def test_two_visions_force_nothing_and_neither_does_one_that_a_house_rule_overrides():
    assert legal(won(None, RED, Way.VISION).say(TwoVisions()).asked) == list(Oath)[1:]
    table = won(None, RED, Way.VISION).say("Vision of Faith")
    assert table.tell(topics.OATH, Oath.PEOPLE, house_rule=True).event(OathVowed).vision is None


def test_with_no_answer_yet_the_oath_stays():
    assert s1_vow_oath.STEP.perform(won().state).world.oath is Oath.SUPREMACY


@pytest.mark.parametrize(
    ("oath", "keeper", "successor"),
    [
        (Oath.SUPREMACY, "rules the most sites", "has the most relics and banners in the Empire"),
        (Oath.PEOPLE, "holds the People's Favor", "holds the Darkest Secret"),
        (Oath.PROTECTION, "holds the most relics and banners", "holds the People's Favor"),
        (Oath.DEVOTION, "holds the Darkest Secret", "holds the Grand Scepter"),
    ],
)
def test_each_oath_has_its_two_goals(oath, keeper, successor):
    assert goals(RULESET, oath) == [f"The Oathkeeper {keeper}.", f"A Successor {successor}."]


def test_after_an_imperial_win_step_2_only_checks_the_boards():
    table = won(world(citizens=[BLUE])).enter()
    check(
        table.asked, PickMany, topics.BOARDS, "Which boards are on their Citizen side?",
        flips=True,
        options=[(b, b, NO_CITIZEN_SIDE if b is CHANCELLOR else "") for b in SIX_BOARDS],
        default=(BLUE,), hint="Boards flip during play. Count those in the box too.", acts=True,
    )  # fmt: skip
    assert table.say((WHITE, RED)).world.citizens == (RED, WHITE)
    assert (table.state.step, table.event(BoardsFlipped)) == (3, BoardsFlipped(False, (), ()))


def test_a_successor_must_be_a_citizen_until_step_2_is_done():
    table = won(None, RED, Way.SUCCESSOR).enter()
    assert table.asked.default == (RED,)
    table.refuses((BLUE,), "Only a Citizen wins as Successor, so Red must be a Citizen.")
    assert table.enter().tell(topics.CITIZENS, ()).world.citizens == ()


def test_an_exile_who_won_is_no_citizen_whatever_the_record_says():
    asked = won(world(citizens=[RED, BLUE]), RED).until(topics.CITIZENS).asked
    assert asked.default == (BLUE,)
    assert why_nots(asked) == {
        CHANCELLOR: NO_CITIZEN_SIDE,
        RED: "Red won as an Exile, which a Citizen can't.",
    }


def test_after_an_exiles_win_step_2_asks_who_played_and_what_an_offer_would_keep():
    table = won(None, RED).enter()
    check(
        table.asked, PickMany, topics.PLAYERS, "Which boards played?",
        options=[(board, board) for board in SIX_BOARDS], always=(CHANCELLOR, RED), default=(),
        hint="Only they are offered Citizenship. If you skip this, every board is.",
    )  # fmt: skip
    table.refuses((RED, BLUE), "Chancellor must be among the boards that played.")
    table.refuses((CHANCELLOR, BLUE), "Red must be among the boards that played.")
    assert table.rest_of_step() == [topics.PLAYERS, topics.CITIZENS, topics.WHOLE_MAP, topics.OFFER]


def test_the_usual_players_are_the_default_with_the_winner_among_them():
    assert won(None, RED, usual=(BLUE,)).enter().asked.default == (CHANCELLOR, RED, BLUE)


def test_only_other_exiles_who_played_get_an_offer():
    table = won(world(citizens=[BLUE]), RED).enter().say((CHANCELLOR, RED, BLUE, WHITE, BLACK))
    check(
        table.until(topics.OFFER).asked, PickMany, topics.OFFER, "Who accepts Citizenship?",
        flips=True, options=[
            (CHANCELLOR, CHANCELLOR, "The beaten Chancellor gets no offer of Citizenship."),
            (RED, RED, "Red won, and the winner gets no offer of Citizenship.", True),
            (BLUE, BLUE, "Blue has just flipped to Exile, so gets no offer of Citizenship.", True),
            (WHITE, WHITE, "", True),
            (YELLOW, YELLOW, "Yellow didn't play, so gets no offer of Citizenship.", True),
            (BLACK, BLACK, "", True),
        ],
        default=(), hint="The sites of whoever accepts become the winner's.", acts=True,
    )  # fmt: skip
    assert table.say((WHITE,)).world.citizens == (WHITE,)
    assert table.event(BoardsFlipped) == BoardsFlipped(True, (BLUE,), (WHITE,))


def test_with_nobody_to_invite_the_map_waits_for_step_3():
    asked = won(None, RED).enter().say((CHANCELLOR, RED), ()).asked
    assert (asked.prompt, asked.hint) == ("Nobody can be offered Citizenship.", "")


def test_an_unrecorded_box_is_asked_for_its_edifices_before_the_offer():
    table = won(by_hand(mapped=False), RED).until(topics.WHOLE_MAP).enter()
    assert table.asked.topic is topics.EDIFICES
