"""Where a step goes on after a mend that came in the middle of it."""

from collections.abc import Callable, Sequence

from chronicle_tui.core.mending.difference import Difference
from chronicle_tui.words.hands import mending_map
from chronicle_tui.words.hands.action import Action
from chronicle_tui.words.hands.progress import Work
from chronicle_tui.words.hands.sites import ASIDE


def resume_at(
    old: Work,
    ticked: int,
    new: Work,
    change_to: Callable[[int], Difference],
    moves_to: Callable[[int], Sequence[Action]],
) -> int:
    """How many of the new actions count as done. The two functions give the difference, and its
    moves, for each such number. The least work in all is best, and then the shortest mend."""

    def cost(done: int) -> tuple[bool, int, int]:
        moves = len(moves_to(done))
        return moves > 0, moves + len(new.actions) - done, moves

    return min(_places(old, ticked, new, change_to), key=cost)


def _places(
    old: Work, ticked: int, new: Work, change_to: Callable[[int], Difference]
) -> Sequence[int]:
    """Those that a mend's moves can bring the table to."""
    last, left = len(new.actions), len(old.actions) - ticked
    whole, every = change_to(last), range(last + 1)
    was, alike = whole.was, _alike(old.actions[:ticked], new.actions)
    match new.step:
        case 3:
            done = old.actions[:ticked]
            return [
                n
                for n in every
                if all(action in done for action in new.actions[:n] if _placeless(action))
                and (n == last or _is_a_halt(change_to(n), whole))
            ]
        case 4 if whole.right.added:
            return every
        case 5:  # cards that join a shuffled pool before the draw are shuffled in
            return [ticked - 1 if left == 1 and whole.discards_denizens else ticked]
        case 6 if left == 0:
            return [last]
        case 6 if was.losers_relics_in:
            served = set(whole.served).intersection(whole.right.topped_up)
            stops = ((n, new.standing(n)) for n in every[:-1])
            return [n for n, at in stops if at.losers_relics_in and served <= set(at.topped_up)]
        case 7:
            return [0 if mending_map.disturbs_stack(whole) else ticked]
        case 8 if whole.touches_deck:
            return [0]
        case 8 if was.piles:
            return [last - left]
        case _:
            return [alike]


def _alike(done: Sequence[Action], actions: Sequence[Action]) -> int:
    pairs = enumerate(zip(done, actions, strict=False))
    return next((n for n, (one, other) in pairs if one != other), min(len(done), len(actions)))


def _placeless(action: Action) -> bool:
    """Such as boxing the warbands, which no mend lists."""
    return not (action.take or action.put or action.at)


def _is_a_halt(change: Difference, whole: Difference) -> bool:
    """No site is moved only to get there: set aside, or taken from the site deck or to it."""
    kept = {origin for origin, lying in enumerate(whole.right.sites, 1) if lying.at}
    for each in change.sites:
        if each.to == ASIDE or (each.comes_back and not (each.origin in kept and each.site.faceup)):
            return False
    return set(change.returned) <= set(whole.returned)
