"""What the table asks during a game. Each world is the one that the setup left."""

from attrs import evolve

from chronicle_tui.core import topics
from chronicle_tui.core.chance import Chance
from chronicle_tui.core.common import VISIONS_BY_RANK
from chronicle_tui.core.oath.cards import OATH_OF
from chronicle_tui.core.oath.terms import Board, Boards, Way
from chronicle_tui.core.oath.world import World
from chronicle_tui.core.play import ROUNDS, Aim, Ending, Round
from chronicle_tui.core.questions import PickOne, Question

LEAST_ROLL = {5: 6, 6: 5, 7: 3}  # that ends the game, after each of these rounds
VISIONS_NEED = "once three Visions are drawn"

_EXILE = Ending(
    "An Exile's turn",
    "They win as it starts, if they have the title on its Usurper side or meet their revealed "
    "Vision.",
    "Starts as Usurper or with Vision met",
)
_NO_ROLL = Ending(
    "The round's end",
    f"Nothing ends the game here. The first roll comes after round {min(LEAST_ROLL)}.",
    f"No roll until after round {min(LEAST_ROLL)}",
)
_EXHAUSTION = Ending(
    "War Exhaustion",
    "As the round ends, the first of:\n1 The Empire, if it is Oathkeeper\n2 A Usurper\n"
    "3 A Vision met, in the order shown\n4 The Empire",
    "1 Empire's title\n2 Usurper\n3 First Vision met\n4 Empire",
)
_NO_DIE = Ending("The round's end", "With no Empire, no die is rolled.", "No Empire, so no roll")
_NO_EMPIRE = Ending(
    "War Exhaustion",
    "As the round ends, the first of:\n1 A Usurper\n2 A Vision met, in the order shown\n"
    "3 The Oathkeeper\n4 A random player",
    "1 Usurper\n2 First Vision met\n3 Oathkeeper\n4 At random",
)
_SUCCESSOR = Ending(
    "Successor",
    "A Citizen who meets that goal wins in the Chancellor's place.",
    "Wins in the Chancellor's place",
)


def aims(world: World) -> tuple[Aim, ...]:
    keeper, successor = world.ruleset.goals[world.oath]
    short = world.ruleset.goals_in_short[world.oath]
    return Aim("The Oathkeeper", keeper, short[0]), Aim("A Successor", successor, short[1])


def visions(world: World) -> tuple[Aim, ...]:
    oaths = ((card.removeprefix("Vision of "), OATH_OF[card]) for card in VISIONS_BY_RANK)
    return tuple(
        Aim(name, world.ruleset.goals[oath][0], world.ruleset.goals_in_short[oath][0], oath)
        for name, oath in oaths
    )


def in_round(world: World, number: int) -> Round:
    if world.chancellor is None and world.mapped:
        last = number == ROUNDS
        return (
            Round((_EXILE, _NO_EMPIRE), ("then the", "End")) if last else Round((_EXILE, _NO_DIE))
        )
    if number == ROUNDS:
        return Round((_EXILE, _EXHAUSTION, _SUCCESSOR), ("then the", "End"))
    if number not in LEAST_ROLL:
        return Round((_EXILE, _NO_ROLL))
    least = LEAST_ROLL[number]
    roll, call = ("a 6", "6") if least == 6 else (f"{least} or more", f"{least}+")
    regime = Ending(
        "Stable Regime",
        "If the Empire is Oathkeeper as the round ends, a die is rolled. "
        f"The Chancellor wins on {roll}.",
        f"If the Empire is Oathkeeper, it wins on {roll}",
    )
    return Round((_EXILE, regime, _SUCCESSOR), ("ends on", call))


def drawn_seats(world: World, playing: Boards, chance: Chance) -> Boards:
    """In the order of their turns: any Chancellor, and then the others at random."""
    drawn = map(Board, chance.shuffled("seats", playing))
    return tuple(sorted(drawn, key=lambda board: board is not world.chancellor))


def likely(question: Question, number: int) -> Question:
    """Before the last round, the usual default is already the likely one."""
    if not (number == ROUNDS and question.topic is topics.WAYS and isinstance(question, PickOne)):
        return question
    ways = (*(way for way in question.default if way is not Way.STABLE_REGIME), Way.WAR_EXHAUSTION)
    if all(option.value != ways for option in question.options):
        return question
    hint = f"Play had reached round {ROUNDS}. {question.hint}".strip()
    return evolve(question, default=ways, hint=hint)
