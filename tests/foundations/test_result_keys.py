"""Each key of a result file: the answer that it gives, what leaving it out means, its refusals."""

import json

import pytest
from attrs import evolve

from chronicle_tui.core import chronicle
from chronicle_tui.core.game import Recalled
from chronicle_tui.core.oath.terms import LAST_GAME_NUMBER as LAST
from chronicle_tui.core.oath.terms import Oath, Suit, Way
from chronicle_tui.rulesets.foundations import RULESET, topics
from chronicle_tui.rulesets.foundations.answers import Row
from chronicle_tui.rulesets.foundations.cards import Foundation
from chronicle_tui.rulesets.foundations.world import End, EndsBy, EraEnd
from tests.foundations.starts import (
    altering,
    having,
    refusal,
    second_game,
    short_of_order,
    unrecorded,
)
from tests.foundations.table import BLUE, PINK, RED, WHITE, YELLOW, legacies, new_box
from tests.foundations.test_result_files import PLAIN

KEYS = PLAIN | {"oath": "Protection"}
WHOSE = topics.HOLDER


def first(**keys):
    return new_box, keys


def later(start=second_game, **keys):
    return start, {"won_by": "stable regime", "atlas_end": "recent"} | keys


def mid(**keys):
    return unrecorded, {"short": False, "chancellor": "Blue"} | keys


def packed(**keys):
    return lambda: new_box(("denizen-deck",)), keys


def building(cards, **build):
    return first(sites={"1": {"name": "Steppe", "cards": cards}}, build={"slot": 1, **build})


def pastures(slot, **keys):
    return first(sites={slot: {"cards": "Blasted Pastures"}}, **keys)


def with_rival():
    return having(second_game(), Blue=("Rival",))


def filled_from_recent():
    return second_game(filled_from=End.RECENT)


def with_heirs():
    return second_game(chancellor=PINK, citizens=(RED, YELLOW))


def exploring():
    return altering(second_game(), Foundation.MAPS)


def applied(start, keys):
    result, _ = RULESET.results.read_result(json.dumps(KEYS | keys))
    return RULESET.results.perform(chronicle.begin(start(), ""), result)


INN = {"1": {"cards": ["Wayside Inn", "Longbows"]}, "4": {"cards": []}}
IRON = {"Red": "Seer", "Blue": "Iron Hand"}
BRIGHT = {"legacies": {"Yellow": "The Bright Beacon"}}


@pytest.mark.parametrize(
    ("file", "topic", "answer"),
    [
        (first(won_by="vision, usurper"), topics.WAYS, (Way.USURPER,)),
        (first(won_by="war exhaustion, usurper"), topics.WAYS, (Way.USURPER, Way.WAR_EXHAUSTION)),
        (first(won_by="vision", vision="Faith, Faith", oath=None), topics.OATH, Oath.DEVOTION),
        (first(won_by="vision", vision="Faith, Sanctuary"), topics.VISION, "Vision of Sanctuary"),
        (first(players="Yellow, none, Red, Blue"), topics.PLAYERS, (RED, BLUE, YELLOW)),
        (later(), topics.SAME_ROLES, True),
        (later(citizens="Blue"), topics.CITIZENS, (BLUE,)),
        (later(citizens="Blue"), topics.CHANCELLOR, RED),
        (later(chancellor="Blue"), topics.CITIZENS, (RED, YELLOW)),
        (later(won_by="usurper", chancellor="none"), topics.CHANCELLOR, None),
        (later(won_by="successor", winner="Blue", world_task="Red"), topics.CITIZENS, (YELLOW,)),
        (later(with_heirs, chancellor="Red"), topics.CITIZENS, (YELLOW,)),
        (mid(won_by="stable regime", chancellor=None), topics.CHANCELLOR, RED),
        (mid(won_by="successor"), topics.CITIZENS, (RED,)),
        (mid(), topics.CITIZENS, ()),
        (mid(), topics.FILLED, (8,)),
        (mid(filled=5), topics.FILLED, (5,)),
        (mid(explored="recent", short=True), topics.SHORT, True),
        (later(with_rival, rival_sites=2), topics.RIVALS, (2,)),
        (
            later(
                lambda: evolve(with_rival(), filled_from=End.FORGOTTEN),
                rival_sites=0,
                atlas_end=None,
            ),
            topics.ATLAS_END,
            End.FORGOTTEN,
        ),
        (later(filled_from_recent, atlas_end="unknown"), topics.ATLAS_END, None),
        (first(atlas_end="forgotten"), topics.ATLAS_END, None),
        (later(exploring, explored="forgotten end"), topics.ENDS, (End.FORGOTTEN,)),
        (packed(), topics.OATH_AT_END, None),
        (packed(oath_at_end="Supremacy"), topics.OATH_AT_END, None),
        (packed(oath_at_end="Devotion"), topics.OATH_AT_END, Oath.DEVOTION),
        (packed(won_by="vision", vision="Conquest", oath="Supremacy"), topics.OATH, Oath.SUPREMACY),
        (
            first(oath_at_end="Supremacy", filled=8, drawn=6, era_over=False),
            topics.OATH,
            Oath.PROTECTION,
        ),
        (
            first(
                sites={
                    "4": {"name": "Mines"},
                    "2": {"cards": "Order"},
                    "3": {"name": "?", "cards": []},
                }
            ),
            topics.SITES,
            (Row(2, ("?Order",)), Row(3, ()), Row(4, ("Mines",), whole=False)),
        ),
        (
            first(legacies={"Yellow": "?", "Red": "?", "Pink": "Seer"}),
            topics.LEGACIES,
            legacies(Red=("?Legacy",), Yellow=("?Legacy",)),
        ),
        (
            first(legacies={"Red": "?", "Pink": "Seer"}),
            topics.ALL_LEGACIES,
            legacies(Pink=("Seer",)),
        ),
        (first(legacies={"Red": "?"}), topics.ALL_LEGACIES, None),
        (
            later(
                lambda: having(second_game(), Blue=("Seer",)),
                legacies={"Blue": []},
                new_citizens="Blue",
            ),
            topics.WOKEN,
            (),
        ),
        (
            later(lambda: second_game().with_lineage(PINK, dormant=2), dormant={"Blue": 1}),
            topics.DORMANT,
            (0, 1, 0, 0, 0, 0, 2),
        ),
        (
            later(exploring, legacies={"Pink": "Beloved"}),
            topics.ALTERED,
            (Foundation.MAPS, Foundation.FELLOWSHIP),
        ),
        (
            later(exploring, altered="Festival, 2"),
            topics.ALTERED,
            (Foundation.TRIBES, Foundation.SECRET),
        ),
        (first(legacies={"Blue": ["Chronicler", "The Ear"]}), topics.SPECIAL, ("The Ear",)),
        (first(legacies={"Blue": "The Ear"}, special={"The Ear": "none"}), topics.SPECIAL, ()),
        (
            first(special="Ruined Temple, Hall of Bandits"),
            topics.SPECIAL,
            ("Ruined Temple", "Hall of Bandits"),
        ),
        (
            first(legacies={"Blue": "Chronicler"}, chronicler_points={"Blue": 2}),
            topics.CHRONICLED,
            (0, 2, 0),
        ),
        (pastures("2"), topics.SPECIAL, ("Blasted Pastures",)),
        (pastures("2", new_citizens="Blue"), topics.SPECIAL, ("Blasted Pastures",)),
        (pastures("1"), topics.SPECIAL, ()),
        (pastures("2", special={"Blasted Pastures": False}), topics.SPECIAL, ()),
        (first(legacies={"Red": "Heirloom"}), WHOSE["Heirloom"], None),
        (first(legacies={"Red": "Heirloom"}, special={"Heirloom": True}), WHOSE["Heirloom"], RED),
        (first(legacies={"Red": "Heirloom"}, special={"Heirloom": "Red"}), WHOSE["Heirloom"], RED),
        (first(sites={"1": {"cards": "Hiding Place"}}), WHOSE["Hiding Place"], None),
        (
            first(sites={"1": {"cards": "Hiding Place"}}, special={"Hiding Place": "Blue"}),
            WHOSE["Hiding Place"],
            BLUE,
        ),
        (first(kept=[" 4", "01", 4.0]), topics.KEPT, (1, 4)),
        (
            first(
                legacies={"Blue": "Rival"},
                sites={"2": {"cards": "Tents, Order", "stayed": "Order, Tents"}},
            ),
            topics.SPARED,
            ("Tents",),
        ),
        (first(build={}), topics.BUILD, None),
        (first(build={"slot": 4, "edifice": "?"}), topics.EDIFICE, ()),
        (
            first(build={"slot": 4, "bury": "Tents", "edifice": "Great Forge"}),
            topics.EDIFICE,
            ("Great Forge",),
        ),
        (building("Tents, Scouts", bury="Scouts"), topics.BURIED, "Scouts"),
        (building("Tents, Scouts", bury="Nomad"), topics.BURIED, "Tents"),
        (building("Tents, Scouts", bury="?"), topics.BURIED, None),
        (building("Tents, Scouts"), topics.BURIED, None),
        (building("Tents, ?", bury="Order"), topics.BURIED, "?Denizen"),
        (building("Tents, Broken Forge", bury="Great Forge"), topics.BURIED, "Broken Forge"),
        (building("Nomad, Order, ?", bury="Scouts"), topics.BURIED, "?Order"),
        (building("Nomad, Wolves, ?", bury="Scouts"), topics.BURIED, "?Denizen"),
        (building("Tents, ?", edifice="Great Spire"), topics.EDIFICE, ("Great Spire",)),
        (building("Tents, ?", bury="Scouts"), topics.BURIED_NAME, ("Scouts",)),
        (building("Broken Forge, ?", bury="Great Forge"), topics.BURIED_NAME, None),
        (building("Tents, ?", bury="Order"), topics.BURIED_NAME, None),
        (later(kept=[2], build={"slot": 2}), topics.BURIED, "Storyteller"),
        (later(kept=[2], build={"slot": 2, "bury": "Scouts"}), topics.BURIED, None),
        (
            first(
                legacies={"Red": "Great Architect"},
                sites=INN,
                build={"slot": 1, "bury": "Longbows", "edifice": "Great Forge"},
            ),
            topics.BURIED,
            "Longbows",
        ),
        (
            first(legacies={"Blue": "Revolutionary"}, sites=INN, discarded="Longbows"),
            topics.DISCARDED,
            ("Longbows",),
        ),
        (first(gifts="Yellow, Yellow"), topics.SCORE, (2, 0, 2)),
        (first(legacy_points=None, legacies={"Red": []}), topics.SCORE, (0, 0, 0)),
        (
            first(legacy_points=None, legacies={"Red": "Peacemaker"}, sites=INN),
            topics.SCORE,
            (1, 0, 0),
        ),
        (first(legacies={"Red": "Peacemaker"}, sites=INN), topics.SCORE, (2, 0, 0)),
        (first(legacies=IRON, sites=INN), topics.SCORE, (2, 1, 0, 0)),
        (first(legacies=IRON, iron_hand_points=4), topics.SCORE, (2, 4, 0, 0)),
        (first(era_end=7), topics.ERA_END, EraEnd(EndsBy.SCORE, 7)),
        (first(era_end="after 3 games"), topics.ERA_END, EraEnd(EndsBy.GAMES, 3)),
        (first(era_end="on a date"), topics.ERA_END, EraEnd(EndsBy.DATE, 0)),
        (first(era_end="20 points"), topics.ERA_END, None),
        (first(era_end="date"), topics.ERA_OVER, False),
        (first(legacies={"Blue": "Oaths of Loyalty"}, loyal_advisers=2), topics.LOYAL, (2,)),
        (first(**BRIGHT), topics.SUITS, (Suit.ORDER, Suit.BEAST, Suit.NOMAD)),
        (first(**BRIGHT, from_dispossessed=True, suits=None, short=False), topics.SHORT, None),
        (first(short=True), topics.DRAWN, (6,)),
        ((short_of_order, {"drawn": 5}), topics.DRAWN, (5,)),
        (later(exploring, turned_back="I"), topics.TURNED_BACK, Foundation.MAPS),
        (first(constellation="The Inn"), topics.CONSTELLATION, "The Inn"),
        (first(world_deck=50), topics.COUNT, (50,)),
    ],
)
def test_a_key_gives_its_answer(file, topic, answer):
    assert applied(*file).picked(topic) == answer


def test_a_card_that_stayed_with_no_power_is_put_back():
    sites = {"2": {"cards": "Tents, Great Spire", "stayed": "Tents"}, "3": {"stayed": "Order"}}
    atlas = applied(*first(sites=sites)).world.atlas
    assert [each.cards for each in atlas[:2]] == [("Great Spire", "Tents"), ("?Order",)]


def test_a_past_game_takes_only_its_story_and_its_win():
    story, name = RULESET.results.read_recalled('winner = "Pink"\nplayers = "White, Pink"')
    assert (story.recalled, name) == (Recalled(PINK, players=(WHITE, PINK)), "")
    for read in (RULESET.results.read_recalled, RULESET.results.read_result):
        assert "It is from the base game" in refusal(read, "repair = 1")


NO_ANSWER = "That is not among the answers for"
FOR_A_GAME = "this key is for a game in which"
PASTURES = (
    "special.blasted_pastures is required here: true if their site was not the winner's, or false."
)
BURY = 'build: expected { slot = 5, bury = "Scouts" } or the like, not "5".'
ERA = 'era_end: expected "20 points", "5 games" or "date", not'
VISIONS = "Vision of Sanctuary, Vision of Rebellion, Vision of Faith, Vision of Conquest"
OATH_CHANGED = (
    "oath_at_end is required here: a card may have changed the oath, and the winner can't vow the "
    "last one."
)


@pytest.mark.parametrize(
    ("file", "said"),
    [
        (
            first(winner="purple"),
            "winner: in New Foundations the Chancellor keeps a colour. Give that.",
        ),
        (
            first(winner="Chancellor"),
            "winner: in New Foundations the Chancellor keeps a colour. Give that.",
        ),
        (first(winner="Rde"), 'winner: "Rde" is not a lineage. Did you mean "Red"?'),
        (
            (lambda: evolve(new_box(), game=LAST), {}),
            f"winner: Game {LAST} is the last that a campaign can number.",
        ),
        (first(kept=0), 'kept: expected a slot from 1 to 8, not "0".'),
        (first(legacy_points="x"), 'legacy_points: expected a count of points, not "x".'),
        (first(filled="x"), 'filled: expected a count of sites, not "x".'),
        (first(dormant={"Red": "x"}), 'dormant.Red: expected a count of cards, not "x".'),
        (first(build="5"), BURY),
        (first(build={"bury": "Tents"}), "build.slot is required."),
        (first(build={"slot": "x"}), 'build.slot: expected a slot from 1 to 8, not "x".'),
        (
            first(special={"Ruined Temple": "Red"}),
            'special.Ruined Temple: expected true or false, not "Red".',
        ),
        *((first(era_end=each), f'{ERA} "{each}".') for each in ("soon", "-5", "2.5 games")),
        (first(era_end=[5]), f'{ERA} "[5]".'),
        (first(era_end=0), "era_end: An era's end is a number from 1 to 999."),
        *(
            (first(**{key: "Pink"}), f"{key}: Pink is not among the players.")
            for key in (
                "winner",
                "world_task",
                "beacon_task",
                "chancellor",
                "citizens",
                "new_citizens",
                "gifts",
            )
        ),
        (first(chronicler_points={"Pink": 1}), "chronicler_points: Pink is not among the players."),
        (first(special={"Rival": "Pink"}), "special.Rival: Pink is not among the players."),
        (
            first(special={"Rival": "Red"}, legacies={"Blue": "Rival"}),
            "special.Rival: the file has it in legacies.Blue too.",
        ),
        (
            later(lambda: having(second_game(), Pink=("The Ear",)), special="The Ear"),
            "special.The Ear: say whose it is, by a colour.",
        ),
        (first(special={"Heirloom": True}), "special.Heirloom: say whose it is, by a colour."),
        (
            first(sites={"1": {"cards": "Great Spire"}, "2": {"stayed": "Fallen Spire"}}),
            "Fallen Spire is in two places: sites.1 and sites.2.",
        ),
        (
            first(sites={"1": {"name": "Mines"}, "2": {"name": "Mines"}}),
            "Mines is in two places: sites.1 and sites.2.",
        ),
        (first(gifts="Red"), "gifts: Red won, and a gift is for another player."),
        (
            first(from_dispossessed=True),
            "The six come from one place: leave out suits or from_dispossessed.",
        ),
        (
            first(sites={"1": {"stayed": "Tents"}}),
            "sites.1.stayed: that site is kept, with all its cards.",
        ),
        (
            first(sites={"2": {"cards": [], "stayed": "Order, Tents"}}),
            "sites.2.stayed: Order is not among its cards.",
        ),
        (first(won_by="usurper, successor"), "won_by: Give one way of winning."),
        (first(won_by="vision"), f"vision is required here: one of {VISIONS}."),
        (
            first(won_by="vision", vision="Faith, Conquest"),
            f"vision is required here: one of {VISIONS}.",
        ),
        (first(won_by="vision", vision="Conspiracy"), "vision: nobody wins by Conspiracy."),
        (
            first(players=list(RULESET.boards)),
            "players: A game has 2 to 6 players. A Servant counts as one.",
        ),
        (
            later(with_heirs),
            "chancellor is required here: the seat was drawn among Red and Yellow.",
        ),
        (
            mid(chancellor=None),
            'chancellor is required here: the roles are not on record. Give a colour, or "none".',
        ),
        (later(citizens="Red"), "citizens: Red is the Chancellor."),
        (
            first(citizens="Blue"),
            "citizens: with no Chancellor there are none. Give chancellor too.",
        ),
        (
            first(won_by="stable regime"),
            "won_by: that needs an Empire. If one arose in play, give chancellor.",
        ),
        (mid(filled=0), "filled: The map has at least one site."),
        (first(filled=5), "filled: by the record and the other keys, 8 slots hold a site."),
        (mid(filled=3), "kept: slot 4 is empty. If a site lay there, count it in filled."),
        (
            later(exploring, sites={"6": {}, "7": {}}),
            "sites: slot 6 is empty. If a site lay there, count it in explored.",
        ),
        (later(with_rival), "rival_sites is required here: Rival was active."),
        (
            later(with_rival, rival_sites=4),
            "rival_sites: For the sites that Rival laid out, give a number from 0 to 3.",
        ),
        (later(rival_sites=2), f"rival_sites: {FOR_A_GAME} an Exile had Rival active at setup."),
        (later(atlas_end=None), 'atlas_end is required here: "recent" or "forgotten".'),
        (
            later(filled_from_recent, atlas_end="forgotten"),
            "atlas_end: the setup is on record as filled from the Recent end. Leave the key out, "
            "or change that in the app.",
        ),
        (later(atlas_end="both"), "explored: Pick one for the bottom of the Provinces."),
        (
            later(explored="recent"),
            "explored: the setup filled every slot, so there was no site to explore.",
        ),
        (
            first(oath_at_end="Devotion"),
            "oath_at_end: no card that can change the oath is in this campaign.",
        ),
        (packed(oath="Supremacy"), OATH_CHANGED),
        (packed(sites={"1": {"cards": "True Oath"}}), OATH_CHANGED),
        (pastures("1", new_citizens="Blue"), PASTURES),
        (pastures("2", legacies=IRON), PASTURES),
        (pastures("2", special={"Iron Hand": "Blue"}), PASTURES),
        (
            first(chronicler_points={"Red": 1}),
            f"chronicler_points: {FOR_A_GAME} a player has Chronicler active.",
        ),
        (
            first(legacies={"Red": "Chronicler"}, chronicler_points={"Red": 999}),
            "chronicler_points: For the points from Chronicler, give a number from 0 to 258.",
        ),
        (first(new_citizens="Red"), "new_citizens: Red is no Exile."),
        (
            first(dormant={"Red": 999}),
            "dormant: For the dormant legacies, give a number from 0 to 258.",
        ),
        (first(build={"slot": 2}), "build.slot: Red can build only at these: 1 and 4."),
        (building([]), "build: It has no card to bury."),
        (building("Tents", edifice="Fallen Spire"), "build: slot 1 has no such card to bury."),
        (building("Tents", bury="Order"), "build: slot 1 has no such card to bury."),
        (building("Tents", bury="Scouts"), "build: slot 1 has no Scouts."),
        (
            building("Tents", bury="Tents", edifice="Great Spire"),
            "build: the Great Spire takes the place of a card of its suit, Arcane.",
        ),
        (
            building("Tents", edifice="Broken Forge"),
            "build.edifice: Broken Forge is a ruin. By our ruling an edifice arrives intact.",
        ),
        (
            first(legacies={"Blue": "Revolutionary"}, sites=INN, discarded="Tents"),
            f"discarded: {NO_ANSWER} what Revolutionary discarded.",
        ),
        (first(reliquary=48), "reliquary: For the Reliquary, give a number from 0 to 47."),
        (first(legacy_points=999), "legacy_points: For the score, give a number from 0 to 258."),
        (first(gifts=["Blue"] * 3), "gifts: Each gift costs 2, and the winner has earned only 5."),
        (
            first(legacy_points=None),
            "legacy_points is required here: the file doesn't have all that Red's legacies score "
            "by.",
        ),
        (
            first(legacies=IRON),
            "iron_hand_points is required here: the file doesn't have all that Blue's legacies "
            "score by.",
        ),
        (first(iron_hand_points=1), f"iron_hand_points: {FOR_A_GAME} an Exile has Iron Hand."),
        (
            first(era_over=True),
            "era_over: by the pad, the era is not over. To go by the table's word instead, give "
            'era_end = "date".',
        ),
        (
            first(era_end=5, era_over=False),
            "era_over: by the pad, the era is over. To go by the table's word instead, give "
            'era_end = "date".',
        ),
        (first(oath=None), "oath is required here: one of The People, Protection, Devotion."),
        (
            first(legacies={"Red": "Oaths of Loyalty"}),
            "loyal_advisers is required here: Oaths of Loyalty is active, and keeps up to three.",
        ),
        (
            first(legacies={"Red": "Oaths of Loyalty"}, loyal_advisers=4),
            "loyal_advisers: For the advisers kept by Oaths of Loyalty, give a number from 0 to 3.",
        ),
        (first(suits=None), "suits is required here: three, for three, two and one cards."),
        (first(suits="Order"), "suits: Pick one for 2 cards."),
        (
            mid(short=None),
            "short is required here: the record doesn't know the stacks' sizes. Give true or "
            "false.",
        ),
        (first(drawn=5), "drawn: six cards are drawn unless a stack is short."),
        (
            first(short=True, drawn=7),
            "drawn: For how many cards the stacks gave, give a number from 0 to 6.",
        ),
        (
            first(turned_back="II"),
            "turned_back: II is not altered. If the Sun altered it, give altered.",
        ),
        (
            first(turned_back=4, legacies={"Pink": "Beloved"}),
            "turned_back: Beloved is active with Pink, so IV stays altered.",
        ),
        (
            first(constellation="x" * 61),
            "constellation: A constellation's name is one line, of 60 characters at most.",
        ),
        (
            first(world_deck=999),
            "world_deck: For the count of the world deck, give a number from 0 to 258.",
        ),
    ],
)
def test_a_refusal_names_its_key(file, said):
    assert refusal(applied, *file) == said


@pytest.mark.parametrize(
    ("file", "key"),
    [(first(sites={"2": {"cards": "Baron"}}), "sites.2"), (building("?", bury="Baron"), "build")],
)
def test_a_denizen_of_a_pack_that_is_not_in_the_box_is_refused(file, key):
    said = refusal(applied, *file)
    assert said.startswith(f"{key}: Baron is from the Denizen Deck")
    assert said.endswith(". A suit can stand for a denizen.")
