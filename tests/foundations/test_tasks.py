"""What each task accepts, and what it does to the record."""

import pytest
from attrs import evolve

from chronicle_tui.core import chronicle
from chronicle_tui.core.events import one
from chronicle_tui.core.oath.losses import Losses
from chronicle_tui.core.oath.terms import LAST_GAME_NUMBER, Oath, Suit, Way
from chronicle_tui.rulesets.foundations import LINEAGES, order, topics
from chronicle_tui.rulesets.foundations.answers import Row
from chronicle_tui.rulesets.foundations.cards import Foundation
from chronicle_tui.rulesets.foundations.events import (
    BeaconLit,
    Building,
    CitizenshipOffered,
    Crowned,
    Held,
    LegaciesJudged,
    Scored,
    WorldTended,
)
from chronicle_tui.rulesets.foundations.tasks import empire
from chronicle_tui.rulesets.foundations.world import (
    UNKNOWN,
    UNSEEN,
    End,
    EndsBy,
    Era,
    EraEnd,
    Lineage,
    Points,
    Reading,
    Site,
    Tally,
    padded,
)
from tests.foundations.starts import (
    HELD,
    NAMED,
    altering,
    asking,
    go_on,
    happened,
    having,
    holding,
    legal,
    played,
    refusal,
    second_game,
    short_of_order,
    site,
    told,
    unrecorded,
    warned,
)
from tests.foundations.table import (
    BLACK,
    BLUE,
    PINK,
    PLAIN,
    RED,
    WHITE,
    YELLOW,
    asked,
    names,
    new_box,
    sites,
)

WHOSE = topics.HOLDER
NOT_AN_ANSWER = "That is not among the answers for "
NAME_IS_ONE_LINE = "A constellation's name is one line, of 60 characters at most."


def after(step, answers, world=None):
    """The world as that step leaves it."""
    state = chronicle.begin(world or new_box(), "")
    while state.step <= step:
        question = chronicle.ask(state)
        state = told(state, question.topic, answers.get(question.topic, question.default))
    return state.world


def known_of(each):
    return each.cards, "sure" if each.sure else "counted" if each.counted else "doubted"


@pytest.mark.parametrize(
    ("topic", "answer", "said"),
    [
        (
            topics.WAYS,
            (Way.USURPER, Way.VISION),
            "A Usurper who also meets a Vision won as Usurper.",
        ),
        (topics.WAYS, (Way.USURPER, Way.SUCCESSOR), "Give one way of winning."),
        (topics.PLAYERS, (BLUE, WHITE), "Red won, and so must be among those who played."),
        (topics.PLAYERS, (RED,), "A game has 2 to 6 players. A Servant counts as one."),
        (topics.PLAYERS, LINEAGES, "A game has 2 to 6 players. A Servant counts as one."),
        (topics.SITES, (Row(9, ()),), f"{NOT_AN_ANSWER}the sites and their cards."),
        (topics.SITES, (Row(1, ()), Row(1, ())), f"{NOT_AN_ANSWER}the sites and their cards."),
        (topics.SITES, sites(("Seer",)), "'Seer' is not a denizen or edifice or site."),
        (topics.SITES, sites(("Mines", "Dunes")), "A slot holds one site."),
        (
            topics.SITES,
            sites(("Tents",), ("Tents",)),
            "Tents is named twice, and the game has only one.",
        ),
        (topics.SPECIAL, ("Seer",), "Seer changes no task."),
        (topics.KEPT, (), "One site at least is kept. A winner with none takes their pawn's."),
        (topics.EDIFICE, ("Hall of Debate",), "The Hall of Debate is on the map already."),
        (
            topics.EDIFICE,
            ("Fallen Spire",),
            "Fallen Spire is a ruin. By our ruling an edifice arrives intact.",
        ),
        (topics.SCORE, (2, 1, 1, 1), "Each gift costs 2, and the winner has earned only 5."),
        (topics.SUITS, (Suit.ORDER, Suit.BEAST), "Pick one for 1 card."),
        (topics.SUITS, tuple(Suit)[:4], "That is too many for the Beacon's suits: 3 at most."),
        (topics.SUITS, (Suit.ORDER, Suit.BEAST, Suit.ORDER), "They must all be different."),
        (topics.SUITS, (Suit.ORDER, Suit.BEAST, RED), f"{NOT_AN_ANSWER}the Beacon's suits."),
        (topics.CONSTELLATION, "x" * 61, NAME_IS_ONE_LINE),
        (topics.CONSTELLATION, "The\nInn", NAME_IS_ONE_LINE),
        (topics.CONSTELLATION, "The \x1b[31mInn", NAME_IS_ONE_LINE),
    ],
)
def test_a_refusal_says_why(topic, answer, said):
    assert refusal(played, NAMED | {topics.BUILD: 4, topic: answer}) == said


@pytest.mark.parametrize(
    ("topic", "answer"),
    [
        (topics.WAYS, (Way.USURPER, Way.WAR_EXHAUSTION)),
        (topics.PLAYERS, (RED, BLUE, YELLOW)),
        (topics.PLAYERS, LINEAGES[:6]),
        (topics.SCORE, (3, 1, 1, 1)),
        (topics.CONSTELLATION, "x" * 60),
    ],
)
def test_an_answer_at_its_limit_is_taken(topic, answer):
    assert played(PLAIN | {topic: answer}).finished


# The end of the game


def test_two_can_play_and_share_the_tasks():
    two = {topics.PLAYERS: (RED, BLUE), topics.BEACON_TASK: RED}
    crowned = happened(Crowned, PLAIN | two)
    assert crowned == Crowned(RED, None, (), (), BLUE, RED)


def test_the_last_game_that_can_be_numbered_has_no_chronicle():
    said = refusal(played, PLAIN, evolve(new_box(), game=LAST_GAME_NUMBER))
    assert said == f"Game {LAST_GAME_NUMBER} is the last that a campaign can number."


def test_a_map_has_a_site():
    said = refusal(played, HELD | {topics.FILLED: (0,)}, unrecorded())
    assert said == "The map has at least one site."


def test_play_takes_what_was_stored_with_the_players_and_leaves_nothing_sure():
    start = second_game(keeper=BLUE, counted=50, heir=YELLOW, filled_from=End.RECENT)
    start = start.with_lineage(PINK, dormant=1, advisers=2, relics=1)
    world = after(order.END, HELD, start)
    assert world.box.lineage(BLUE) == Lineage(BLUE, (), None, 0, 0)
    assert world.box.lineage(PINK) == Lineage(PINK, (), 1, 2, 1)
    assert (world.keeper, world.counted, world.heir, world.filled_from) == (None,) * 4
    assert (world.box.reliquary, world.mapped) == (None, True)
    assert {known_of(each)[1] for each in world.map} == {"doubted"}
    assert after(order.END, PLAIN).new is False
    assert after(order.END, HELD, unrecorded()).mapped is True


@pytest.mark.parametrize(
    ("said", "roles"),
    [
        ({topics.CHANCELLOR: RED, topics.CITIZENS: (BLUE,)}, (RED, (BLUE, PINK))),
        ({topics.CHANCELLOR: None}, (None, ())),
    ],
)
def test_roles_that_changed_in_play_leave_those_in_the_box(said, roles):
    start = second_game(citizens=(YELLOW, PINK))
    world = after(order.END, HELD | {topics.SAME_ROLES: False} | said, start)
    assert (world.chancellor, world.citizens) == roles


@pytest.mark.parametrize(
    ("winner", "way", "chancellor", "sure", "citizens"),
    [
        (YELLOW, Way.STABLE_REGIME, YELLOW, True, (RED,)),
        (YELLOW, Way.WAR_EXHAUSTION, YELLOW, True, (RED,)),
        (BLUE, Way.SUCCESSOR, RED, True, (BLUE, YELLOW)),
        (YELLOW, Way.USURPER, RED, True, ()),
        (RED, Way.USURPER, None, False, None),
    ],
)
def test_a_win_that_needs_another_role_asks_for_the_roles(winner, way, chancellor, sure, citizens):
    answers = HELD | {topics.WINNER: winner, topics.WAYS: (way,)}
    state = played(answers, second_game(), topics.CHANCELLOR)
    question = chronicle.ask(state)
    assert topics.SAME_ROLES not in asked(state)
    assert (question.default, not question.unsure) == (chancellor, sure)
    if chancellor:
        assert asking(topics.CITIZENS, answers, second_game()).default == citizens


def test_a_seat_that_was_drawn_among_citizens_is_asked_for():
    start = second_game(chancellor=PINK, citizens=(RED, YELLOW))
    usurped = HELD | {topics.WINNER: BLUE, topics.WAYS: (Way.USURPER,)}
    assert topics.SAME_ROLES not in asked(played(usurped, start, topics.SITES))
    assert topics.SAME_ROLES in asked(played(usurped, evolve(start, heir=RED), topics.SITES))


def test_an_heir_takes_over_only_if_the_chancellor_is_absent():
    answers = HELD | {topics.PLAYERS: (RED, BLUE)}
    roles = asking(topics.SAME_ROLES, answers, second_game(heir=YELLOW)).options[0]
    assert roles.label == "No: Red is Chancellor, and nobody is a Citizen"


def test_with_no_empire_war_exhaustion_is_an_exiles_win():
    exhausted = {topics.WAYS: (Way.WAR_EXHAUSTION,)}
    state = played(PLAIN | exhausted, until=topics.SITES)
    assert (topics.SAME_ROLES in asked(state), warned(state)) == (True, [])
    assert warned(played(HELD | exhausted, second_game(), topics.SITES)) == []
    odd = played(HELD | {topics.CHANCELLOR: BLUE, topics.CITIZENS: ()}, until=topics.SITES)
    assert warned(odd)[0].startswith("Red won in a way that is not for their role, Exile.")


def test_those_who_usually_play_are_offered_with_the_winner():
    state = told(chronicle.begin(new_box(), "", (BLUE, PINK)), topics.WINNER, WHITE)
    assert chronicle.ask(told(state, topics.WAYS, (Way.USURPER,))).default == (BLUE, WHITE, PINK)


def test_the_oath_is_asked_for_only_with_the_denizen_deck():
    changed = PLAIN | {topics.OATH_AT_END: Oath.PEOPLE}
    assert Oath.SUPREMACY in legal(asking(topics.OATH, changed, new_box(("denizen-deck",))))
    assert Oath.SUPREMACY not in legal(asking(topics.OATH, changed))


def test_with_no_imperial_the_kept_sites_are_ruined_and_the_rest_explored():
    exiles = PLAIN | {topics.PLAYERS: (BLUE, WHITE), topics.WINNER: BLUE}
    world = after(order.END, exiles, altering(second_game(), Foundation.FAVOR))
    assert (world.chancellor, world.citizens, world.box.altered) == (None, (), (Foundation.MAPS,))
    assert (world.site(3).cards, len(names(world.map))) == (("Cracked Rampart",), 4)


def test_rivals_sites_are_mended_and_the_others_ruined():
    ruins = (site("Mines", "Fallen Spire"), site("Steppe", "Great Forge"), *[UNSEEN] * 18)
    start = having(second_game(atlas=ruins), Blue=("Rival",))
    world = after(order.END, HELD | {topics.RIVALS: (1,)}, start)
    assert [world.site(slot).cards for slot in (5, 6)] == [("Great Spire",), ("Broken Forge",)]
    assert (len(names(world.map)), len(world.atlas)) == (8, 16)


def keeping(count):
    start = second_game()
    every = (*start.kept, *start.atlas)
    return evolve(start, map=padded(every[:count]), atlas=every[count:])


def test_no_end_is_asked_for_where_no_slot_is_left_to_fill():
    full, nearly = keeping(8), having(keeping(6), Blue=("Rival",))
    assert asking(topics.RIVALS, HELD, nearly).most == 2
    for start in (full, having(full, Blue=("Rival",)), nearly):
        state = played(HELD, start, topics.SITES)
        assert {topics.ATLAS_END, topics.ENDS}.isdisjoint(asked(state))
        assert len(names(state.world.map)) == 8


def test_the_end_that_the_setup_was_told_is_offered_after_rivals_sites():
    start = having(second_game(filled_from=End.FORGOTTEN), Blue=("Rival",))
    question = asking(topics.ATLAS_END, HELD, start)
    assert (question.default, question.unsure) == (End.FORGOTTEN, "")
    mixed = HELD | {topics.ATLAS_END: End.MIXED, topics.RIVALS: (2,)}
    ends = asking(topics.ENDS, mixed, start)
    assert (len(ends.places), ends.least, ends.unsure) == (2, 2, "")


@pytest.mark.parametrize(("kept", "least"), [(0, 1), (1, 0)])
def test_a_map_that_is_explored_has_one_site_at_least(kept, least):
    ends = asking(topics.ENDS, HELD, altering(keeping(kept), Foundation.MAPS))
    assert (len(ends.places), ends.least, bool(ends.unsure)) == (8 - kept, least, not least)


def test_a_slot_that_was_never_explored_leaves_the_deck_its_count():
    answers = HELD | {topics.SITES: sites(("Tents",), (), (), ()), topics.KEPT: (1, 2, 3, 4)}
    assert played(answers, altering(second_game(), Foundation.MAPS)).world.deck == 60 - 2 - 2


def test_the_outcome_has_the_chancellor_as_play_ended():
    changed = HELD | {topics.SAME_ROLES: False, topics.CHANCELLOR: YELLOW, topics.CITIZENS: (RED,)}
    assert played(changed, second_game(), topics.WAYS).chancellor is RED
    assert played(changed, second_game()).chancellor is YELLOW


def test_an_atlas_whose_order_is_forgotten_is_still_known_to_have_no_denizen():
    forgot = HELD | {topics.ATLAS_END: End.UNKNOWN}
    assert {*after(order.END, forgot, second_game()).atlas} == {UNKNOWN}
    bare = second_game(atlas=(site("Mines", "Great Spire"), *[UNSEEN] * 19))
    assert {*after(order.END, forgot, bare).atlas} == {UNSEEN}


# The Sun


def test_a_legacy_alters_its_foundation_even_as_it_falls():
    start = having(new_box(), Blue=("Reformer",))
    judged = happened(LegaciesJudged, holding(Blue=()), start)
    assert (judged.altered, judged.fell) == ((Foundation.FAVOR,), (Held("Reformer", BLUE),))


def test_the_table_has_the_last_word_on_the_foundations():
    said = {topics.ALTERED: (Foundation.SECRET, Foundation.MAPS)}
    world = after(order.LEGACIES, holding(Blue=("Beloved",)) | said)
    assert world.box.altered == (Foundation.MAPS, Foundation.SECRET)


def test_a_legacy_that_changes_hands_leaves_its_old_holder_even_one_in_the_box():
    start = having(new_box(), Pink=("Seer", "?Legacy"), White=("Ruthless",))
    answers = holding(Blue=("Seer", "?Legacy"))
    box = after(order.LEGACIES, answers, start).box
    assert [box.lineage(each).active for each in (BLUE, WHITE, PINK)] == [
        ("Seer", "?Legacy"), ("Ruthless",), ("?Legacy",),
    ]  # fmt: skip
    judged = happened(LegaciesJudged, answers, start)
    assert (judged.gained, judged.fell) == ((Held("Seer", BLUE),), (Held("Seer", PINK),))


def test_a_fourth_active_legacy_is_believed_with_a_warning():
    three, limit = ("Seer", "Ruthless", "Arbiter"), "has 4 active legacies, and the limit is 3."
    assert warned(played(holding(Blue=three))) == []
    assert warned(played(holding(Blue=(*three, "Populist")))) == [f"Blue {limit}"]
    start = having(new_box(), Red=("Populist",))
    assert warned(played(holding(Red=three), start)) == [f"Red {limit}"]
    assert warned(played(holding(Red=three[:2]), start)) == []


def test_a_special_card_in_the_box_is_asked_about_if_the_table_says_that_a_player_has_it():
    start, said = (
        having(new_box(), Pink=("The Ear",)),
        {topics.SPECIAL: ("The Ear", "Ruined Temple")},
    )
    judged = happened(LegaciesJudged, PLAIN | said | {WHOSE["The Ear"]: WHITE}, start)
    assert {*judged.special} == {Held("The Ear", WHITE), Held("Ruined Temple")}
    assert asking(WHOSE["The Ear"], PLAIN | said, start).default is RED


def test_the_chancellor_who_wins_is_not_crowned_again_and_loses_only_iron_hand():
    state = played(holding(HELD, Red=("Seer", "Iron Hand")), second_game())
    assert (topics.CROWN in asked(state), state.world.box.lineage(RED).active) == (False, ("Seer",))


def test_iron_hand_stays_with_an_imperial_who_is_in_the_box():
    start = having(second_game(citizens=(PINK,)), Pink=("Iron Hand",))
    assert played(HELD, start).world.box.holder("Iron Hand") is PINK


# The Throne


def test_only_the_newly_dormant_legacies_of_an_exile_who_rises_wake():
    start = having(
        second_game(),
        Red=("Seer",),
        Blue=("Ruthless", "Iron Hand", "Arbiter", "Chronicler"),
        White=("Populist",),
        Yellow=("Peacemaker",),
    )
    usurped = HELD | {topics.WINNER: BLUE, topics.WAYS: (Way.USURPER,), topics.OFFER: (YELLOW, RED)}
    answers = holding(usurped, Red=(), Blue=(), White=("Arbiter",), Yellow=())
    assert legal(asking(topics.WOKEN, answers, start)) == ["Ruthless", "Chronicler"]
    state = played(answers | {topics.WOKEN: ("Chronicler",)}, start)
    offered = CitizenshipOffered((RED, YELLOW), (Held("Chronicler", BLUE),))
    assert (offered in state.happened, state.has("Chronicler")) == (True, False)


def test_hands_wait_to_hear_whether_the_winners_reformer_has_woken():
    for card, waits in (("Reformer", True), ("Seer", False)):
        start, answers = having(new_box(), Red=(card,)), holding(Red=())
        acts = [asking(topic, answers, start).acts for topic in (topics.OFFER, topics.WOKEN)]
        assert acts == [not waits, waits]


def test_heirloom_is_asked_about_only_if_it_wakes():
    start = having(new_box(), Blue=("Heirloom",))
    answers = holding(Blue=()) | {topics.OFFER: (BLUE,)}
    assert asking(WHOSE["Heirloom"], answers, start).default is BLUE
    assert asking(WHOSE["Heirloom"], answers | {topics.WOKEN: ()}, start) is None


def test_one_lineage_can_keep_a_relic_by_each_card():
    both = {topics.SPECIAL: ("Heirloom", "Hiding Place"), WHOSE["Hiding Place"]: BLUE}
    assert played(holding(Blue=("Heirloom",)) | both).world.box.lineage(BLUE).relics == 2


def test_the_pastures_leave_a_site_in_doubt_only_if_it_has_a_card_of_no_known_suit():
    rows = sites(("Tents", "?Nomad", "?Order", "Great Forge"), ("?Denizen", "Elders"))
    world = after(
        order.CITIZENSHIP, PLAIN | {topics.SITES: rows, topics.SPECIAL: ("Blasted Pastures",)}
    )
    assert [*map(known_of, world.map[:2])] == [(("?Order",), "sure"), (("?Denizen",), "doubted")]


RIVAL, BANDITS = {topics.SPECIAL: ("Rival",)}, {topics.SPECIAL: ("Hall of Bandits",)}


@pytest.mark.parametrize(
    ("row", "more", "left"),
    [
        (Row(2, ("Mines", "Tents", "Great Spire", "Broken Forge")), {}, (("Great Spire",), "sure")),
        (Row(2, ("Mines", "?Denizen")), {}, ((), "sure")),
        (Row(2, ("Mines", "?Denizen")), BANDITS, ((), "sure")),
        (Row(2, ("Mines", "?Denizen")), RIVAL, ((), "doubted")),
        (Row(2, ("Mines", "Tents")), RIVAL, ((), "sure")),
        (Row(2, ("Mines", "Tents")), RIVAL | {topics.SPARED: ("Tents",)}, (("Tents",), "sure")),
        (Row(2, ("Mines", "?Edifice")), {}, (("?Edifice",), "counted")),
        (Row(2, ("Mines",), whole=False), {}, ((), "counted")),
        (Row(2, ("Mines",), whole=False), RIVAL, ((), "doubted")),
        (
            Row(2, ("Ancient City", "Tents", "Broken Forge")),
            {},
            (("Tents", "Broken Forge"), "sure"),
        ),
        (Row(2, ("Tents",)), {}, ((), "doubted")),  # it may be the Ancient City
        (Row(2, ("Great Spire",)), {}, (("Great Spire",), "sure")),
        (Row(1, ("Ancient City",), whole=False), {}, ((), "counted")),
    ],
)
def test_what_is_known_of_a_site_that_is_not_kept(row, more, left):
    assert known_of(after(order.EMPIRE, PLAIN | more | {topics.SITES: (row,)}).site(2)) == left


def test_an_unnamed_site_is_not_the_ancient_city_if_that_is_in_the_atlas():
    start = evolve(new_box(), atlas=(*[UNSEEN] * 23, site("Ancient City")))
    assert after(order.EMPIRE, PLAIN, start).site(2).counted


def test_only_named_cards_that_would_go_can_be_spared():
    rows = sites(("Scouts",), ("Tents", "?Denizen", "Great Spire"), ("Ancient City", "Wolves"))
    assert legal(asking(topics.SPARED, PLAIN | RIVAL | {topics.SITES: rows})) == ["Tents"]


def test_named_denizens_that_were_shuffled_away_and_fetched_back_are_only_counted():
    first = chronicle.losing(chronicle.begin(new_box(), ""), Losses(sites=(1, 3, 5, 7)))
    state = go_on(first, NAMED | {topics.KEPT: (4, 7, 1)})
    shaped = [known_of(each) for each in state.pages[order.EMPIRE].scene.map]
    assert [shaped[slot - 1][1] for slot in (1, 3, 4, 5, 7)] == [*["counted"] * 2, *["sure"] * 3]
    assert shaped[2][0] == ("Tents", "Wolves")
    assert names(state.world.map) == ["Golden Valley", "Salt Flats", "Buried Giant"]


@pytest.mark.parametrize(
    "start", [lambda: second_game(keeper=BLUE), lambda: having(second_game(), Blue=("Iron Hand",))]
)
def test_beside_iron_hand_no_kept_sites_are_offered(start):
    assert asking(topics.KEPT, HELD, start()).default == ()


ARCHITECT = {topics.SPECIAL: ("Great Architect",)}
RAMPART = {topics.EDIFICE: ("Towering Rampart",)}


@pytest.mark.parametrize(
    ("cards", "more", "offered", "buried", "left"),
    [
        (("Tents",), {}, None, "Tents", (("?Nomad Edifice",), "sure")),
        (("Tents",), ARCHITECT, None, "Tents", (("?Edifice",), "sure")),
        (("?Denizen", "?Denizen"), {}, None, "?Denizen", (("?Denizen", "?Edifice"), "sure")),
        (("Tents", "Scouts"), RAMPART, None, "Scouts", (("Tents", "Towering Rampart"), "sure")),
        (("Tents",), RAMPART, None, None, (("Tents", "Towering Rampart"), "doubted")),
        (
            ("Tents", "?Denizen", "Scouts"),
            RAMPART,
            ["?Denizen", "Scouts", None],
            "?Denizen",
            (("Tents", "Scouts", "Towering Rampart"), "sure"),
        ),
        (
            ("Tents", "Scouts"),
            RAMPART | ARCHITECT | {topics.BURIED: None},
            ["Tents", "Scouts", None],
            None,
            (("Tents", "Scouts", "Towering Rampart"), "doubted"),
        ),
    ],
)
def test_which_card_is_buried_is_asked_only_if_it_is_not_plain(cards, more, offered, buried, left):
    answers = PLAIN | more | {topics.SITES: sites(cards), topics.BUILD: 1}
    state = played(answers, until=topics.RELIQUARY)
    question = asking(topics.BURIED, answers) if topics.BURIED in asked(state) else None
    built = one(state.happened, Building)
    assert (question and legal(question)) == offered
    assert (built.by, built.buried, built.edifice) == (RED, buried, left[0][-1])
    assert known_of(built.site) == left


def test_the_only_card_on_record_is_not_taken_for_buried_unless_the_site_is_sure():
    assert legal(
        asking(topics.BURIED, HELD | {topics.KEPT: (2,), topics.BUILD: 2}, second_game())
    ) == [
        "Storyteller",
        None,
    ]


@pytest.mark.parametrize(
    ("cards", "name", "pick", "buried", "left"),
    [
        (("?Denizen",), "Tents", None, "Tents", (("?Nomad Edifice",), "sure")),
        (("?Denizen", "Tents"), "Tents", None, "Tents", (("?Denizen", "?Nomad Edifice"), "sure")),
        (
            ("?Denizen", "Scouts"),
            "Tents",
            "Scouts",
            "Scouts",
            (("?Denizen", "?Order Edifice"), "sure"),
        ),
        (None, "Great Forge", None, "Great Forge", (("?Nomad Edifice",), "doubted")),
    ],
)
def test_a_buried_card_that_the_record_lacks_can_be_named(cards, name, pick, buried, left):
    answers = PLAIN | {
        topics.SITES: sites(cards) if cards else (),
        topics.BUILD: 1,
        topics.BURIED: pick,
    }
    state = told(played(answers, until=topics.EDIFICE), topics.BURIED_NAME, (name,))
    (question,) = empire.buried_name(state)
    assert (question.default, question.optional, "buried" in question.prompt) == (
        (name,),
        True,
        True,
    )
    assert refusal(told, state, topics.BURIED_NAME, ("Wolves", "Elders")).endswith("1 at most.")
    built = one(go_on(state, answers).happened, Building)
    assert (built.buried, known_of(built.site)) == (buried, left)


def test_no_name_is_taken_for_a_buried_card_where_the_record_has_them_all():
    for state in (
        played(NAMED | {topics.BUILD: 1}, until=topics.EDIFICE),
        played(PLAIN, until=topics.BUILD),
    ):
        assert list(empire.buried_name(state)) == []


def test_an_edifice_that_is_built_leaves_the_atlas():
    stored = site("Mines", "Cracked Rampart", "?Edifice", "Tents")
    start = evolve(new_box(), atlas=(*[UNSEEN] * 23, stored))
    for named, left in ((RAMPART, stored.cards[1:]), ({}, stored.cards)):
        assert played(PLAIN | named | {topics.BUILD: 1}, start).world.atlas[-1].cards == left


def test_revolutionary_leaves_unnamed_cards_in_doubt_and_only_at_imperial_sites():
    rows = sites(
        ("Tents", "?Denizen"), ("Ancient City", "?Denizen", "Wolves"), (), ("Scouts", "Elders")
    )
    answers = holding(PLAIN, White=("Revolutionary",)) | {topics.SITES: rows}
    world = after(order.BUILD, answers | {topics.DISCARDED: ("Scouts",)})
    assert [known_of(world.site(slot)) for slot in (1, 2, 4)] == [
        (("Tents", "?Denizen"), "doubted"), (("?Denizen", "Wolves"), "sure"), (("Elders",), "sure"),
    ]  # fmt: skip
    iron = holding(answers, White=("Revolutionary",), Blue=("Iron Hand",))
    assert legal(asking(topics.DISCARDED, iron)) == ["Wolves"]


def test_a_reliquary_above_five_is_believed_with_a_warning():
    assert warned(played(PLAIN | {topics.RELIQUARY: (5,)})) == []
    state = played(PLAIN | {topics.RELIQUARY: (6,)})
    assert warned(state) == ["The Reliquary has 6 relics, and the limit is 5."]
    assert state.world.box.reliquary == 6


@pytest.mark.parametrize(
    ("active", "more", "figure", "whole"),
    [
        ({"Red": ("Peacemaker", "Ruthless")}, {}, 4, True),  # three Hearth cards, and one of Order
        ({"Red": ("Peacemaker", "?Legacy")}, {}, 3, False),
        ({"Red": ("Peacemaker",)}, {topics.SITES: sites(("Wayside Inn",))}, 1, False),
        (
            {"Red": ("Peacemaker",)},
            {topics.SITES: sites(("?Denizen",)), topics.KEPT: (1,)},
            0,
            False,
        ),
        ({"Red": ("Peacemaker",)}, {topics.SITES: sites(("?Hearth",)), topics.KEPT: (1,)}, 1, True),
    ],
)
def test_one_enter_takes_our_score_only_from_a_whole_record(active, more, figure, whole):
    pad = asking(topics.SCORE, holding(**active) | more)
    assert (pad.default[0], not pad.unsure) == (figure, whole)
    assert f"{figure} for Peacemaker" in pad.hint and ("on record" in pad.hint) != whole


def test_the_temple_does_not_double_iron_hands_points_and_the_winners_are_the_tables_to_count():
    temple = {topics.SPECIAL: ("Iron Hand", "Ruined Temple")}
    pad = asking(topics.SCORE, holding(Red=("Peacemaker",), Blue=("Iron Hand",)) | temple)
    assert pad.default == (0, 1, 0, 0, 0)
    paid = {topics.SCORE: (0, 9, 2, 0, 0)}
    assert refusal(played, holding(Blue=("Iron Hand",)) | paid).endswith("earned only 3.")


def test_a_legacy_scores_the_suit_that_the_table_read_on_it():
    start = new_box().with_box(readings=(Reading("Peacemaker", suit=Suit.ORDER),))
    assert asking(topics.SCORE, holding(Red=("Peacemaker",)), start).default[0] == 1


def test_the_pad_has_a_row_for_each_game_with_its_roles():
    state = played(HELD | {topics.SCORE: (4, 2, 0, 1)}, second_game())
    row = (Points(RED, 1), Points(BLUE, 2), Points(WHITE, 0), Points(YELLOW, 1))
    assert state.world.pad[1:] == (Tally(2, row, RED, (YELLOW,)),)
    assert Scored(row, (BLUE, BLUE, YELLOW), None) in state.happened


@pytest.mark.parametrize(
    ("end", "over"),
    [
        (EraEnd(EndsBy.SCORE, 9), True),
        (EraEnd(EndsBy.SCORE, 10), False),
        (EraEnd(EndsBy.GAMES, 2), True),
        (EraEnd(EndsBy.GAMES, 3), False),
        (EraEnd(EndsBy.DATE, 0), False),
    ],
)
def test_an_era_ends_on_reaching_its_end_and_points_brought_forward_are_no_game(end, over):
    past, start = Era(0, ()), second_game().with_box(era_end=end)
    start = evolve(start, pad=(Tally(0, (Points(RED, 2),)), *start.pad), eras=(past,))
    world = played(HELD, start).world
    totals = (Points(RED, 9), Points(BLUE, 0), Points(WHITE, 0), Points(YELLOW, 1))
    assert (world.eras, len(world.pad)) == (((past, Era(2, totals)), 0) if over else ((past,), 3))


# The World, the Beacon and the Stars


def test_the_world_dispossesses_six_and_gives_one_adviser():
    world = after(order.WORLD, PLAIN)
    assert (world.size, world.box.dispossessed, world.box.lineage(BLUE).advisers) == (54, 18, 1)
    loyal = holding(White=("Oaths of Loyalty",)) | {topics.LOYAL: (3,)}
    assert happened(WorldTended, loyal) == WorldTended(BLUE, True, 3)


def stacks(**sizes):
    return tuple(sizes.get(suit.lower(), 20) for suit in Suit)


@pytest.mark.parametrize(
    ("sizes", "short"), [({"order": 3, "beast": 2, "nomad": 1}, False), ({"nomad": 0}, True)]
)
def test_a_stack_is_short_only_if_it_has_fewer_than_are_named(sizes, short):
    state = played(PLAIN, new_box().with_box(stacks=stacks(**sizes)))
    assert state.world.box.stacks == (None if short else stacks(order=0, beast=0, nomad=0))
    assert (topics.DRAWN in asked(state)) is short


def test_the_table_is_believed_when_it_finds_enough_in_a_stack():
    state = told(played(PLAIN, short_of_order(), topics.SUITS), topics.SHORT, False)
    box = go_on(state, PLAIN).world.box
    assert (box.stacks, box.stacked, box.dispossessed) == (None, 96, 39)


def test_dispossessed_that_hands_have_sorted_back_stay_so():
    first = chronicle.losing(chronicle.begin(new_box(), ""), Losses(dispossessed=True))
    box = go_on(first, PLAIN).world.box
    assert (box.stacks, box.stacked, box.dispossessed) == (None, 123 + 12 - 6, 6)


def test_counts_that_are_not_known_stay_so_until_the_dispossessed_return():
    box = played(HELD, unrecorded()).world.box
    assert (box.stacked, box.dispossessed) == (None, None)
    box = played(HELD | {topics.SHORT: True}, unrecorded().with_box(stacked=50)).world.box
    assert (box.stacked, box.dispossessed) == (None, 6)


@pytest.mark.parametrize("drawn", [0, 1])
def test_the_beacon_gives_an_adviser_only_if_a_card_was_drawn(drawn):
    state = played(PLAIN | {topics.DRAWN: (drawn,)}, short_of_order())
    assert (state.world.box.lineage(YELLOW).advisers, state.world.size) == (drawn, 54 + drawn)
    assert BeaconLit(YELLOW, bool(drawn), PLAIN[topics.SUITS], True, drawn) in state.happened


def test_the_bright_beacons_holder_may_still_draw_from_the_stacks():
    state = played(holding(Yellow=("The Bright Beacon",)) | {topics.BRIGHT: False})
    assert (state.world.box.dispossessed, state.world.box.stacked) == (18, 117)


def test_one_foundation_is_turned_back_and_the_others_stay():
    start = altering(new_box(), Foundation.TRIBES, Foundation.SECRET)
    state = played(PLAIN | {topics.TURNED_BACK: Foundation.TRIBES}, start)
    assert state.world.box.altered == (Foundation.SECRET,)


def test_a_count_of_the_deck_is_kept_only_if_the_record_cannot_give_it():
    agreed, other = (played(NAMED | {topics.COUNT: (count,)}) for count in (53, 52))
    assert (agreed.world.counted, warned(agreed)) == (None, [])
    assert (other.world.deck, other.world.expected) == (52, 53)
    assert warned(other)[0].startswith("The world deck has 52 denizens where the record expects 53")
    unnamed = played(PLAIN | {topics.COUNT: (50,)})
    assert (unnamed.world.deck, warned(unnamed), warned(played(NAMED))) == (50, [], [])


def test_the_deck_has_no_count_while_plays_cards_lie_about():
    pages = played(NAMED).pages
    assert [page.scene.deck for page in pages[order.WORLD :]] == [None, 53, 53]
    assert [page.scene.players for page in pages[order.BEACON :]] == [PLAIN[topics.PLAYERS], ()]
    assert chronicle.begin(second_game(), "").scene() == second_game().scene()


def test_the_stars_leave_empty_slots_out_of_the_atlas():
    world = played(HELD | {topics.FILLED: (5,), topics.KEPT: (4,)}, unrecorded()).world
    assert (world.game, world.kept, len(world.atlas)) == (8, (Site(faceup=True),), 23)
    assert world.box.lineage(BLACK).advisers is None
