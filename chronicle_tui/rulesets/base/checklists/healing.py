"""Step 4, when the Archive is short: healing it, and putting a healing back."""

from chronicle_tui.core.english import listed, plural
from chronicle_tui.core.moves import Action, does
from chronicle_tui.core.oath.losses import Losses
from chronicle_tui.core.oath.terms import Suit
from chronicle_tui.rulesets.base import order, topics
from chronicle_tui.rulesets.base.checklists import making_way
from chronicle_tui.rulesets.base.checklists.goal import Moves
from chronicle_tui.rulesets.base.checklists.spots import ARCHIVE, DECK, DISPOSSESSED
from chronicle_tui.rulesets.base.checklists.table import Job, Table
from chronicle_tui.rulesets.base.world import Counts

DEALT_ANEW = (
    "The Dispossessed are in the Archive and can't be told apart again, so random cards take "
    "their places."
)


def looking(moves: Moves) -> str:
    return "Keep them apart, to name next." if moves.goal.tracked else "Nobody looks."


def heal(moves: Moves) -> None:
    if moves.table.has(Job.HEALED) and not moves.table.has(Job.HEALING_DRAWN):
        _deal_dispossessed(moves)  # it is half put back, and the only way is through
    if not moves.table.has(Job.HEALED):
        _heal(moves)
    moves.check(Action("Say which suit that was", asks=topics.HEAL_SUIT), order.ADD)
    moves.check(Action("Say how many cards healing added", asks=topics.HEAL_COUNT), order.ADD)


def _heal(moves: Moves) -> None:
    _keep_apart(moves)
    if not moves.table.has(Job.HEALING_DRAWN):
        text, detail = "Sort the Dispossessed by suit", "Take nothing from the Archive."
        moves.add(Action(text, detail, at=DISPOSSESSED, effect=does(Job.SORTED)), order.ADD)
        largest = Action(
            "Shuffle the largest suit",
            "The winner breaks a tie.",
            at=DISPOSSESSED,
            effect=does(Job.LARGEST_SHUFFLED),
        )
        moves.add(largest, order.ADD)
        making_way.reach_deck(moves)
        draw = Action(
            "Put 6 of that suit on the world deck",
            f"If there are fewer, put them all. {looking(moves)}",
            take=DISPOSSESSED,
            put=DECK,
            effect=lambda table: table.stirring_deck().doing(Job.HEALING_DRAWN),
        )
        moves.add(draw, order.ADD)
    rest = Action(
        "Return all other Dispossessed to the Archive",
        "Each goes to its own suit's stack.",
        take=DISPOSSESSED,
        put=ARCHIVE,
        effect=does(Job.HEALED),
    )
    moves.add(rest, order.ADD)


def take_back(moves: Moves) -> None:
    table = moves.table
    if table.has(Job.HEALING_DRAWN):
        _keep_apart(moves)
        making_way.reach_deck(moves)
        _undraw(moves)
    if table.has(Job.HEALED):
        _keep_apart(moves)
        _deal_dispossessed(moves, look_again=True)


def _undraw(moves: Moves) -> None:
    mixed, healed = moves.table.has(Job.MIXED), moves.table.has(Job.HEALED)

    def effect(table: Table) -> Table:
        table = table.undoing(Job.SORTED, Job.LARGEST_SHUFFLED, Job.HEALING_DRAWN)
        table = table.forgetting(topics.HEAL_SUIT, topics.HEAL_COUNT, topics.ADDED)
        return table.stirring_deck().losing(
            Losses(dispossessed=mixed, deck=mixed, steps=(order.ADD,))
        )

    how = "They may be shuffled in, so one player takes as many of that suit at random."
    action = Action(
        "Return the cards that healing added from the world deck to the "
        + ("Archive" if healed else "Dispossessed"),
        how if mixed else "They are on top.",
        take=DECK,
        put=ARCHIVE if healed else DISPOSSESSED,
        effect=effect,
    )
    moves.add(action)


def _deal_dispossessed(moves: Moves, look_again: bool = False) -> None:
    """At random, within all that the record knows of the Archive's stacks."""
    text, how = _dealing(moves.table.unhealed)

    def effect(table: Table) -> Table:
        table = table.undoing(Job.HEALED).losing(Losses(dispossessed=True))
        return table.forgetting(topics.DRAW) if look_again else table

    action = Action(
        text,
        how,
        take=ARCHIVE,
        put=DISPOSSESSED,
        effect=effect,
        loss=DEALT_ANEW,
    )
    moves.add(action)


def _dealing(before: Counts | None) -> tuple[str, str]:
    if before and before.archive_suits:
        stacks = listed(f"{n} {suit}" for suit, n in zip(Suit, before.archive_suits, strict=True))
        text = "Put the Archive's surplus with the Dispossessed"
        return text, f"Shuffle each stack, and leave {stacks}. Nobody looks."
    how = "Shuffle the stacks together, deal unseen, and sort what is left by suit."
    if before is None or before.dispossessed is None:
        return "Deal as many cards from the Archive to the Dispossessed as there were", how
    return f"Deal {plural(before.dispossessed, 'card')} from the Archive to the Dispossessed", how


def _keep_apart(moves: Moves) -> None:
    if removed := moves.table.removed:
        action = Action(
            f"Keep apart the {plural(removed, 'card')} you last put with the Dispossessed",
            "They came after step 4. Nobody looks.",
            at=DISPOSSESSED,
            effect=does(Job.REMOVED_APART),
        )
        moves.add(action)


def rejoin(moves: Moves) -> None:
    cards = plural(moves.table.removed or 0, "card")
    action = Action(
        f"Put the {cards} you kept apart back on the Dispossessed",
        put=DISPOSSESSED,
        effect=lambda table: table.undoing(Job.REMOVED_APART),
    )
    moves.add(action)
