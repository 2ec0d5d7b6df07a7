"""What hands do in the Stars, and to pack up."""

from collections.abc import Iterator

from chronicle_tui.core.moves import Action
from chronicle_tui.core.table import Goal
from chronicle_tui.rulesets.foundations import topics
from chronicle_tui.rulesets.foundations.checklists.move import (
    ATLAS,
    BOARDS,
    DECK,
    DISPOSSESSED,
    GOAL,
    RELIQUARY,
    STACKS,
    Move,
    move,
)
from chronicle_tui.rulesets.foundations.checklists.table import Job, Made, Table
from chronicle_tui.rulesets.foundations.events import StarsNamed
from chronicle_tui.rulesets.foundations.world import filled


def store(goal: Goal, table: Table) -> Iterator[Move]:
    stars = goal.event(StarsNamed)
    if stars is None:
        return
    if others := tuple(slot for slot in filled(stars.map) if slot not in stars.kept):
        yield move(
            Made(Job.STORE, slots=others),
            "Put the other sites into the Recent end of the Atlas, each with its cards",
            f"Each goes in front of the last, in this order: {', '.join(map(str, others[::-1]))}. "
            "Then move the Empire divider in front of them.",
            short="Store the other sites",
            take=others,
            put=ATLAS,
        )
    yield move(
        Made(Job.CLEAR),
        "Take all warbands, pawns, favor and secrets off the map",
        short="Clear the pieces",
        meanwhile="Everyone can help.",
    )
    closed = tuple(range(1, len(stars.kept) + 1))
    yield move(
        Made(Job.CLOSE_UP, slots=stars.kept),
        "Leave the kept sites where they are"
        if stars.kept == closed
        else "Close up the kept sites from the top of the Cradle, in the same order",
        short="Close up the kept sites",
        put=closed,
    )
    expected = "" if stars.expected is None else f"There should be {stars.expected}."
    yield move(
        Made(Job.COUNT),
        "If you like, count the world deck, without the Visions",
        expected or "It makes 60 with the denizens at all sites and the starting advisers.",
        short="Count the deck",
        at=DECK,
        asks=topics.COUNT,
    )


def close_the_lid() -> list[Action]:
    return [
        Action(
            "Put the kept sites in the Atlas, in front of the divider",
            "Each goes with its cards, and the top Cradle site is outermost.",
            short="Store the kept sites",
            put=ATLAS,
        ),
        Action(
            "Store each lineage with its legacies, starting advisers and kept relics",
            "Legacies keep their sides, and nobody else looks at what is facedown.",
            short="Store the lineages",
            take=BOARDS,
            meanwhile="Everyone can do their own.",
        ),
        Action("Store the purple pieces, the Scepter and the Reliquary apart", take=RELIQUARY),
        Action("Put the world deck and the Visions behind their divider, in any order", take=DECK),
        Action(
            "Box the suit stacks and the Dispossessed, each by itself", take=STACKS + DISPOSSESSED
        ),
        Action("Box the oath, and the foundations on their present sides", take=GOAL),
        Action("Box the other decks, the banners, the tokens and the score pad"),
    ]
