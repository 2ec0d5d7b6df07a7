"""What the chronicler calls people, places and lengths of time."""

from collections.abc import Iterable

from chronicle_tui.core.english import cardinal, listed, ordinal, the
from chronicle_tui.core.game import Outcome
from chronicle_tui.core.oath.cards import Card, known
from chronicle_tui.core.oath.terms import Board, Oath, Way
from chronicle_tui.history.chronicler.pen import PAUSE
from chronicle_tui.history.land import Age
from chronicle_tui.history.timeline import Ending
from chronicle_tui.words.labels import in_sentence, oath_name

# What the Oathkeeper holds, as does the seer of that oath's Vision; and what a Successor holds.
PRIZES = {
    Oath.SUPREMACY: ("the widest lands", "the richest hoard in the Empire"),
    Oath.PEOPLE: ("the People's Favor", "the Darkest Secret"),
    Oath.PROTECTION: ("the greatest hoard of relics and banners", "the People's Favor"),
    Oath.DEVOTION: ("the Darkest Secret", "the Grand Scepter"),
}


def person(outcome: Outcome, board: Board) -> str:
    name = in_sentence(outcome.story.name(board))
    return name or ("the Chancellor" if board is Board.CHANCELLOR else board)


def persons(outcome: Outcome, boards: Iterable[Board]) -> str:
    return listed(dict.fromkeys(person(outcome, board) for board in boards))


def hero(outcome: Outcome, winner: Board) -> str:
    """The winner, at first mention."""
    name = in_sentence(outcome.story.name(winner))
    if outcome.defended:
        role = "the Chancellor"
        name = name or ("" if winner is Board.CHANCELLOR else winner)
    elif outcome.ways:
        role = f"the {winner} {'Citizen' if Way.SUCCESSOR in outcome.ways else 'Exile'}"
    else:
        return f"{name}, playing {winner}{PAUSE}" if name else winner
    return f"{name}, {role}{PAUSE}" if name else role


def epithet(outcome: Outcome) -> str:
    """The winner, when the name has just been used."""
    if Way.USURPER in outcome.ways:
        return "the Usurper"
    if Way.SUCCESSOR in outcome.ways:
        return "the Successor"
    if Way.VISION in outcome.ways:
        return "the prophet"
    return "the Chancellor" if outcome.defended else "the victor"


def only_under(oath: Oath | None) -> dict[str, str | None]:
    """Lets in the phrases that were written for this oath: they begin with its empty field."""
    return {oath.name.lower(): ""} if oath else {}


def exiled(ending: Ending) -> tuple[Board, ...]:
    """Citizens cast out by the Chronicle, less any board that is known to have lain in the box."""
    boards = ending.account.exiled if ending.account else ()
    played = ending.outcome.players
    return tuple(board for board in boards if board in played or not played)


def site_or_none(site: Card) -> str | None:
    return the(site) if known(site) else None


def at(site: Card) -> str:
    return f" at {the(site)}" if known(site) else ""


def the_oath(oath: Oath) -> str:
    return f"the {oath_name(oath)}"


def span(age: Age) -> str | None:
    if age.games == 1:
        return "a single game" if age.exact else None
    return f"{'' if age.exact else 'at least '}{cardinal(age.games)} games"


def a_nth(count: int) -> str:
    word = ordinal(count)
    return f"{'an' if word.startswith(('e', '8')) or word == '18th' else 'a'} {word}"
