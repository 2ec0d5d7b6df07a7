"""Enter never leads astray, and what the app foresees or warns of is true."""

import pytest
from attrs import evolve

from chronicle_tui.core import chronicle, view
from chronicle_tui.core.chance import Chance
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.events import Remark
from chronicle_tui.core.oath.cards import SOME_DENIZEN, SOME_OF, Kind
from chronicle_tui.core.oath.terms import Board, Dealer, Oath, Suit, Way
from chronicle_tui.rulesets.base import SIX_BOARDS, topics
from chronicle_tui.rulesets.base.answers import Build, Draw, MapTold, Ruler, SiteTold
from chronicle_tui.rulesets.base.box import new_box, unrecorded_box
from chronicle_tui.rulesets.base.cards import SUIT, WORLD_SIZE, only
from chronicle_tui.rulesets.base.events import DeckRebuilt, MapCleaned
from chronicle_tui.rulesets.base.order import FINISHED
from chronicle_tui.rulesets.base.steps import round_eight
from tests.support.player import instructions
from tests.support.worlds import WON, event, world

NEW_BOX = new_box(Dealer.TABLE, Chance("", 0))
RED_USURPS = (Decision(topics.WINNER, Board.RED), Decision(topics.WAYS, (Way.USURPER,)))


def enter(start, *decisions, until=None):
    """These answers where they are asked for, and Enter elsewhere. Also gives what was asked."""
    state, asked = chronicle.begin(start, "secret"), []
    while (question := chronicle.ask(state)) and question.topic is not until:
        asked.append(question.topic)
        given = next((each for each in decisions if each.key == question.key), None)
        state = chronicle.decide(state, given or question.decision(question.default)).state
    return state, asked


def purple(*slots, sites=(), **more):
    rulers = tuple(Ruler(slot, Board.CHANCELLOR) for slot in slots)
    told = tuple(SiteTold(slot, cards) for slot, cards in dict(sites).items())
    return Decision(topics.WHOLE_MAP, MapTold(rulers, sites=told, **more))


def warnings(state):
    return [e.text for page in state.pages for e in page.events if isinstance(e, Remark)]


@pytest.mark.parametrize(
    ("citizens", "way", "flip"),
    [((Board.RED,), Way.SUCCESSOR, "flipped to Exile"), ((), Way.USURPER, "flipped to Citizen")],
)
def test_the_default_win_keeps_the_winners_board_on_its_side(citizens, way, flip):
    start, red = evolve(NEW_BOX, citizens=citizens), Decision(topics.WINNER, Board.RED)
    question = chronicle.ask(enter(start, red, until=topics.WAYS)[0])
    assert question.default == (way,)
    for option in question.options:
        if not option.why_not:
            assert (flip in option.label) == ((Way.SUCCESSOR in option.value) != bool(citizens))
    assert enter(start, red)[0].world.citizens == citizens


def test_enter_through_who_played_still_offers_citizenship():
    state, asked = enter(NEW_BOX, *RED_USURPS, until=topics.OFFER)
    offered = {option.value for option in chronicle.ask(state).options if not option.why_not}
    assert topics.PLAYERS in asked
    assert offered == set(SIX_BOARDS) - {Board.RED, Board.CHANCELLOR}


def test_a_box_with_nothing_recorded_tells_its_edifices_before_the_offer():
    state, asked = enter(unrecorded_box(5, Oath.DEVOTION), *RED_USURPS, until=topics.OFFER)
    assert state.step == 2 and topics.EDIFICES in asked


def test_step_4_asks_about_the_archive_before_any_card_moves():
    state, _ = enter(NEW_BOX, *WON, Decision(topics.SUIT, Suit.ORDER), until=topics.DRAW)
    question = chronicle.ask(state)
    assert question.prompt == "Does the Archive have 3 Order, 2 Hearth and 1 Beast?"
    earlier = enter(NEW_BOX, *WON, until=topics.SUIT)[0]
    assert earlier.step == 4 and not chronicle.ask(earlier).acts
    takes = {
        draw: sum(
            "from the Archive on" in line for line in instructions(state, question.decision(draw))
        )
        for draw in Draw
    }
    assert takes == {Draw.ADD: 3, Draw.HEAL: 0}


TEMPLE = (
    *WON,
    purple(1, sites={1: ("Longbows", "Wolves")}),
    Decision(topics.BUILD, Build(1, "Wolves")),
    Decision(topics.BEASTS, (2,)),
)


def test_naming_the_beast_that_the_temple_saves_leaves_no_unnamed_one():
    state, _ = enter(NEW_BOX, *TEMPLE, until=topics.SITE)
    question = chronicle.ask(state)
    assert (question.slot, question.default, question.fill_in) == (2, (SOME_OF[Suit.BEAST],), True)
    state, _ = enter(NEW_BOX, *TEMPLE, Decision(topics.SITE, ("Rangers",), 2))
    assert state.world.site(2).cards == ("Rangers",)
    assert sum(event(state, DeckRebuilt).piles) == WORLD_SIZE - len(["Longbows", "Rangers"])


def test_the_preview_of_a_forest_temple_keeps_the_sites_that_it_will_keep():
    start = world({1: ["Wolves", "Tents"], 4: ["Rangers"], 7: ["Errand Boy"]})
    assert SUIT["Errand Boy"] is Suit.BEAST
    state, _ = enter(start, *WON, purple(1, 2, 3), until=topics.BUILD)
    labels = {option.value: option.label for option in chronicle.ask(state).options}
    assert labels[Build(1, "Wolves")] == "Forest Temple at the Plains, for Wolves"
    for card, kept in (("Wolves", [1, 2, 3, 4, 7]), ("Tents", [1, 2, 3])):
        build = Decision(topics.BUILD, Build(1, card))
        foreseen = view.preview(state, build, spoilers=False)
        done = event(enter(start, *WON, purple(1, 2, 3), build, until=topics.DRAW)[0], MapCleaned)
        for plan in (foreseen.plan, done):
            assert [fate.slot for fate in plan.fates if fate.to] == kept
        assert foreseen.provisional == (card == "Wolves")


def with_dispossessed(*cards):
    start = world({1: cards})
    return evolve(start, archive=start.archive[6:], dispossessed=start.archive[:6])


@pytest.mark.parametrize("trader", ["Great Spire", "Fallen Spire", "Pilgrimage"])
def test_cards_traded_with_the_dispossessed_are_asked_for(trader):
    start = with_dispossessed(trader)
    sent, freed = start.deck[0], start.dispossessed[0]
    trade = Decision(topics.TRADED_IN, (sent,)), Decision(topics.TRADED_OUT, (freed,))
    state, _ = enter(start, *WON, *trade, until=topics.DRAW)
    assert set(state.world.dispossessed) == {sent, *start.dispossessed[1:]}
    assert freed in state.world.deck and sent not in state.world.deck


def test_nothing_is_asked_about_trades_without_a_trader_in_sight():
    _, asked = enter(with_dispossessed("Tents"), *WON, until=topics.DRAW)
    assert topics.ADVISERS in asked and topics.TRADED_IN not in asked


@pytest.mark.parametrize(
    ("answers", "winner", "ways", "oath"),
    [
        (["Yes", "No"], Board.CHANCELLOR, {Way.WAR_EXHAUSTION}, None),
        (["Yes", "Yes: Blue"], Board.BLUE, {Way.SUCCESSOR}, None),
        (["No", "Yes: Red"], Board.RED, {Way.USURPER, Way.WAR_EXHAUSTION}, None),
        (
            ["No", "No", "Yes", "Vision of Faith", "White"],
            Board.WHITE,
            {Way.VISION, Way.WAR_EXHAUSTION},
            Oath.DEVOTION,
        ),
        (["No", "No", "No", "No"], Board.CHANCELLOR, {Way.WAR_EXHAUSTION}, None),
        (["No", "No", "No", "Yes: Black"], Board.BLACK, {Way.SUCCESSOR}, None),
    ],
)
def test_round_8_names_a_winner_that_the_chronicle_accepts(answers, winner, ways, oath):
    verdict = round_eight.first_clause()
    for answer in answers:
        verdict = dict(verdict.answers)[answer]
    state, asked = enter(NEW_BOX, *verdict, until=topics.OATH)
    assert (state.winner, set(state.ways), len(asked)) == (winner, ways, len(verdict))
    legal = [option.value for option in chronicle.ask(state).options if not option.why_not]
    assert legal == ([oath] if oath else [each for each in Oath if each is not NEW_BOX.oath])


def test_round_8_asks_in_the_laws_order():
    clauses = [round_eight.first_clause()]
    while isinstance(following := dict(clauses[-1].answers)["No"], round_eight.Clause):
        clauses.append(following)
    for clause, word in zip(
        clauses, ("Oathkeeper", "Usurper", "Visions", "Successor"), strict=True
    ):
        assert word in clause.prompt
    visions = [label.split()[-1] for label, _ in dict(clauses[2].answers)["Yes"].answers]
    assert visions == ["Conquest", "Rebellion", "Sanctuary", "Faith"]


def test_a_group_that_skips_the_cards_is_asked_only_what_changes_the_result():
    build = Decision(topics.BUILD, Build(3, SOME_DENIZEN)), Decision(topics.BUILD_SUIT, Suit.BEAST)
    beasts = Decision(topics.BEASTS, (6,))
    state, asked = enter(NEW_BOX, *WON, purple(1, 3, skip_cards=True), *build, beasts)
    assert not {topics.SITE, topics.MAP_CARDS} & set(asked)
    assert [fate.slot for fate in event(state, MapCleaned).fates if fate.to] == [1, 3, 6]
    assert "Forest Temple" in state.world.site(2).cards
    assert (state.world.tallied, len(state.world.denizens)) == (False, WORLD_SIZE)


@pytest.mark.parametrize("start", [evolve(NEW_BOX, tracked=True), world()])
def test_the_cards_cannot_be_skipped_where_the_deck_is_known(start):
    question = chronicle.ask(enter(start, *WON, until=topics.WHOLE_MAP)[0])
    assert question.allows(purple(1)) and not question.allows(purple(1, skip_cards=True))


@pytest.mark.parametrize(
    ("off", "said", "hint"), [(2, "2 too many", "doesn't belong"), (-1, "1 too few", "cards hide")]
)
def test_a_miscount_shows_its_causes_and_is_believed(off, said, hint):
    state, _ = enter(NEW_BOX, *WON, purple(1, 3), until=topics.REBUILD)
    question = chronicle.ask(state)
    (expected,) = question.default
    assert not any(" too " in line for line in instructions(state, question.decision((expected,))))
    count = question.decision((expected + off,))
    _, counting, sites, hiding, *_ = instructions(state, count)
    assert f"there should be {expected}" in counting
    assert sites.startswith(said) and "1 at the Plains and 1 at the Mountain" in sites
    assert hint in hiding
    done = chronicle.decide(state, count).state
    assert (done.step, len(only(Kind.DENIZEN, done.world.deck))) == (FINISHED, expected + off)
    assert any(f"counted {expected + off}" in line for line in warnings(done))
