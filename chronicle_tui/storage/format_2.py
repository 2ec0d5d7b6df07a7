"""From format 2 to format 3, as plain data. Whatever is not as expected is left as it is, for the
strict reading to name."""

from typing import Any

from chronicle_tui.core.oath.terms import Suit

Data = dict[str, Any]

_FINISHED = 9  # these formats had only the base game
WINNER, OATH, PLAYERS = "the winner", "the new oath", "who played"
# Format 2 dressed what a shuffle had lost as answers to these.
SWAPPED, RELICS_LOST = "cards swapped with the archive", "the sites that lost their relics"
MIXED = "rebuilding the deck"  # with slot 1


def _lowered(data: Any) -> Data:
    return {k.strip().lower(): v for k, v in data.items()} if isinstance(data, dict) else {}


def _list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _topic(decision: Any) -> str:
    return str(_lowered(decision).get("topic", "")).strip().lower()


def _values(decisions: list[Any], topic: str) -> list[str]:
    said = (_lowered(each).get("values") for each in decisions if _topic(each) == topic)
    return list(dict.fromkeys(str(value) for values in said for value in _list(values)))


def _is_mixed(decision: Any) -> bool:
    return _topic(decision) == MIXED and _lowered(decision).get("slot") == 1


def _lost(decisions: list[Any]) -> Data:
    suits, slots = _values(decisions, SWAPPED), _values(decisions, RELICS_LOST)
    return {
        "relics": [int(slot) for slot in slots if slot.isdecimal() and len(slot) == 1],
        "suits": suits,
        "dispossessed": len(suits) == len(Suit),
    }


def _answers(decisions: list[Any]) -> list[Any]:
    """The real ones. An oath that was amended later takes the place of the first."""
    real = [d for d in decisions if _topic(d) not in (SWAPPED, RELICS_LOST) and not _is_mixed(d)]
    oaths = [n for n, each in enumerate(real) if _topic(each) == OATH]
    return [real[oaths[-1]] if n in oaths else d for n, d in enumerate(real) if n not in oaths[1:]]


def _given(decisions: list[Any], **more: Any) -> list[Data]:
    return [{"decision": each, **more} for each in decisions]


def chronicle(data: Data) -> None:
    old = _lowered(data) if len(data) == 3 else {}
    if "pages" in old and isinstance(old.get("decisions"), list):
        data.clear()
        data |= old | {"decisions": _answers(old["decisions"]), "lost": _lost(old["decisions"])}


def journal(data: Data) -> None:
    old = _lowered(data)
    game, cursor, decisions = old.get("game"), old.get("cursor"), old.get("decisions")
    if not (type(game) is type(cursor) is int and isinstance(decisions, list)):
        return
    if not 0 <= cursor <= len(decisions):
        return
    remembered, chore = _list(old.get("remembered")), _lowered(old.pop("chore", None))
    standing, undone = _answers(decisions[:cursor]), _answers(decisions[cursor:])
    if _values(standing, OATH):  # an amendment that was undone is only offered again
        remembered = [*(each for each in undone if _topic(each) == OATH), *remembered]
        undone = [each for each in undone if _topic(each) != OATH]
    seated = next((each for each in remembered if _topic(each) == PLAYERS), None)
    del old["cursor"]
    older = _older(old.pop("ticked", None), chore, [*decisions[cursor:], *remembered], cursor)
    waiting = old.pop("corrections", None)
    data.clear()
    data |= old | {
        "decisions": standing,
        "parked": [],
        "lost": _lost([*decisions, *remembered]),
        "begun": None,
        "remembered": [each for each in _answers(remembered) if each is not seated],
        "seated": _values([seated], PLAYERS),
        "done": _way_back(game, _lowered(chore.get("way_back"))),
        "undone": _redo(game, undone, begun=bool(standing)),
        "tables": [],
        "since": None,
        "older": older,
        "waiting": waiting,
    }


def _redo(game: int, undone: list[Any], begun: bool) -> list[Data]:
    """Before the winner come corrections between games, which follow the Chronicle before."""
    topics = [_topic(each) for each in undone]
    first = 0 if begun else topics.index(WINNER) if WINNER in topics else len(topics)
    corrections = _given(undone[:first], step=_FINISHED, correction=True)
    changes = [{"game": game - 1, "after": [each]} for each in corrections]
    changes += ({"game": game, "after": [each]} for each in _given(undone[first:]))
    return changes[::-1]


def _older(ticked: Any, chore: Data, earlier: list[Any], cursor: int) -> Data | None:
    older: Data = {"ticked": ticked} if ticked else {}
    if cursor and any(_topic(each) == MIXED for each in earlier):
        older["done"] = ["deck mixed", "Visions aside"]
    if moves := _list(chore.get("moves")):
        older |= {"moves": moves, "moves_ticked": chore.get("ticked")}
    elif chore:
        older["setup" if chore.get("title") == "Setup" else "lid"] = chore.get("ticked")
    return older or None


def _way_back(game: int, back: Data) -> list[Data]:
    """A change that could still be called off becomes the last change, which undo takes back."""
    decisions, cursor = _list(back.get("decisions")), back.get("cursor")
    if replaced := _lowered(back.get("game")):
        answers = _answers(_list(_lowered(replaced.get("chronicle")).get("decisions")))
        corrections = _list(_lowered(replaced.get("corrections")).get("decisions"))
        before = [*_given(answers), *_given(corrections, step=_FINISHED, correction=True)]
        return [{"game": game - 1, "before": before, "whole": True}]
    if type(cursor) is not int or not cursor:
        return []
    return [{"game": game, "before": _given(_answers(decisions[:cursor])), "whole": True}]
