"""What hands do in the World and the Beacon. After a shuffle, the nearest fair thing is done."""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core.english import plural
from chronicle_tui.core.oath.losses import Losses
from chronicle_tui.core.table import Goal
from chronicle_tui.rulesets.foundations import cards, topics
from chronicle_tui.rulesets.foundations.cards import SIDES
from chronicle_tui.rulesets.foundations.checklists.move import (
    BOARDS,
    DECK,
    DISPOSSESSED,
    STACKS,
    Move,
    move,
    powers,
)
from chronicle_tui.rulesets.foundations.checklists.table import Job, Made, Table
from chronicle_tui.rulesets.foundations.events import BeaconLit, WorldTended
from chronicle_tui.rulesets.foundations.tasks.beacon import DRAWS
from chronicle_tui.rulesets.foundations.tasks.world import SIX
from chronicle_tui.rulesets.foundations.world import own_scene

KEEPS = {
    True: "keeps one in secret, as a starting adviser",
    False: "buries one, by Oaths of Loyalty",
}


def tend(goal: Goal, table: Table) -> Iterator[Move]:
    tended, judged = goal.event(WorldTended), powers(goal)
    if not (tended and judged):
        return
    by = tended.by
    yield move(
        Made(Job.VISIONS),
        "Put the five Visions aside, from wherever they are",
        short="Put the Visions aside",
        take=DECK,
    )
    if tended.loyal and (loyal := judged.holder(cards.OATHS_OF_LOYALTY)):
        kept = plural(tended.loyal, "faceup adviser")
        yield move(
            Made(Job.LOYAL, loyal, count=tended.loyal),
            f"Oaths of Loyalty: {loyal} keeps {kept} for the next game",
            "Find them in the world deck, or take random ones." * bool(table.of(Job.MIX)),
            short="Oaths of Loyalty",
        )
    text = "Shuffle the discard piles with all other advisers, the winner's too"
    yield move(Made(Job.MIX), text, short="Shuffle discards and advisers", take=BOARDS)
    again = Job.NINE in table.lifted
    yield move(
        Made(Job.NINE, by),
        f"Deal nine {'from the world deck' if again else 'of them'}, unseen, into three "
        "piles of three",
        ""
        if again
        else "The rest join the world deck. If there are too few, make up the nine from it.",
        short="Deal three piles of three",
        put=DECK,
    )
    yield move(
        Made(Job.SAVE, by, count=int(tended.keeps_one)),
        f"{by} turns two piles over, and saves one of those",
        f"From it, {by} {KEEPS[tended.keeps_one]}. The other two join the world deck.",
        short=f"Save one pile, and {'keep' if tended.keeps_one else 'bury'} a card of it",
        put=DECK,
    )
    yield move(
        Made(Job.SIX, by),
        "The other two piles are Dispossessed",
        "Put them on top of the older ones."
        if table.of(Job.KEEP)
        else "Keep these six apart from the older ones until the Beacon is done.",
        short="Dispossess the other six",
        put=DISPOSSESSED,
    )


def light(goal: Goal, table: Table) -> Iterator[Move]:
    lit = goal.event(BeaconLit)
    if lit is None:
        return
    by, draws = lit.by, list(zip(lit.suits, DRAWS, strict=False))
    if draws and (lit.returned or own_scene(goal.scene).box.stacks is None):
        wanted = ", ".join(f"{count} {suit}" for suit, count in draws)
        text = f"See whether the stacks have {wanted}"
        yield move(
            Made(Job.LOOK, what=wanted),
            text,
            short="Look at the stacks",
            at=lit.suits,
            asks=topics.SHORT,
        )
    if lit.returned:
        made, sort = move(
            Made(Job.RETURN),
            "Sort the Dispossessed back into the suit stacks, all but this Chronicle's six",
            "Shuffle each stack.",
            short="Return the Dispossessed",
            take=DISPOSSESSED,
            put=STACKS,
        )
        final = Losses(dispossessed=True)
        yield Move(made, evolve(sort, effect=lambda table: table.making(made).losing(final)))
    for suit, count in draws:
        text = "Draw {} at random from the stacks"
        yield move(
            Made(Job.DRAW, count=count, what=suit),
            text.format(f"{count} {suit}"),
            "A stack that is still short gives what it has." * lit.returned,
            short=f"Draw {count} {suit}",
            take=(suit,),
            gist=(text, f"{count} {suit}"),
            asks=topics.DRAWN if lit.returned and count == DRAWS[-1] else None,
        )
    if not draws:
        text = f"The Bright Beacon: {by} picks any six of the Dispossessed"
        yield move(
            Made(Job.PICK, by),
            text,
            "Our ruling: the newest too.",
            short="Pick six",
            take=DISPOSSESSED,
        )
    six = "six" if lit.drawn == SIX else str(lit.drawn)
    text = f"{by} looks at the {six}, and {KEEPS[lit.keeps_one]}"
    if Job.KEEP in table.lifted:
        text = (
            f"Shuffle any cards just drawn into the world deck. {by} draws {six} from it, and "
            f"{KEEPS[lit.keeps_one]}"
        )
    yield move(
        Made(Job.KEEP, by, count=int(lit.keeps_one)),
        text if lit.drawn else f"{by} has no card to keep",
        "The others join the world deck. The World's six go on top of the Dispossessed.",
        short=f"Keep one of the {six}, as a secret adviser"
        if lit.keeps_one
        else f"Bury one of the {six}",
        put=DECK,
    )
    if back := lit.turned_back:
        yield move(
            Made(Job.TURN_BACK, what=back), f"Turn foundation {back} back, to {SIDES[back][0]}"
        )
