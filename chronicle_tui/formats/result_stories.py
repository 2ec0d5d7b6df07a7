"""The keys of a result file that are for the history: its story, and a game that is over."""

from collections.abc import Callable, Mapping
from typing import Any

from attrs import evolve

from chronicle_tui.core.english import listed
from chronicle_tui.core.game import Player, Recalled, Seating, Story
from chronicle_tui.core.oath import names
from chronicle_tui.core.oath.cards import OATH_OF
from chronicle_tui.core.oath.terms import Board, Boards, Way, boards
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.formats import result_values as read
from chronicle_tui.formats.result_tables import Keys, Located, table, top_table
from chronicle_tui.text import quoted

STORY_KEYS = ("winner_name", "names", "date", "title", "note")
PAST_KEYS = ("winner", "won_by", "vision", "players", "oath", *STORY_KEYS)


def story_keys(spelled: Mapping[str, Board]) -> Keys:
    def seats(raw: Any) -> dict[Board, str]:
        seated: dict[Board, str] = {}
        for key, name in table(raw, dict.fromkeys(spelled, read.person), "names.").items():
            if name:
                _seat(seated, spelled[key], name, f"names.{key}")
        return seated

    readers = (read.person, seats, read.day, read.title, read.note)
    return dict(zip(STORY_KEYS, readers, strict=True))


def take_story(values: dict[str, Any], always: Boards = (), implied: Seating = ()) -> Story:
    """Its keys are taken out of the values. Some boards `always` play, listed or not."""
    told = {key: values.pop(key) for key in STORY_KEYS if key in values}
    seated: dict[Board, str] = told.pop("names", {})
    for board in seated:
        if values.get("players") and board not in (*values["players"], *always):
            raise Refusal(f"names.{board}: {board} is not among the players.")
    for each in implied:
        _seat(seated, each.board, each.name, f"names.{each.board}")
    if name := told.pop("winner_name", ""):
        _seat(seated, values["winner"], name, "winner_name")
    return Story(**told, names=tuple(Player(board, seated[board]) for board in boards(seated)))


def _seat(seated: dict[Board, str], board: Board, name: str, key: str) -> None:
    there = seated.setdefault(board, name)
    if there.casefold() != name.casefold():
        raise Located(
            f"{key}: the file names both {quoted(there)} and {quoted(name)} for the {board} board."
        )


def recalled(
    raw: Any,
    keys: Keys,
    strangers: Mapping[str, str],
    story_of: Callable[[dict[str, Any]], Story] = take_story,
) -> tuple[Story, str]:
    """The second is the winner's name, if the file has no winner."""
    written = {*map(names.fold, raw)} if isinstance(raw, dict) else set()
    if others := [key for key in keys if key not in PAST_KEYS and names.fold(key) in written]:
        raise Refusal(
            f"{listed(others)} would change the world, and a game that is over changes only in "
            f"the history. It takes {listed(PAST_KEYS)}."
        )
    values = top_table(raw, {key: keys[key] for key in PAST_KEYS}, strangers)
    winner_name = "" if "winner" in values else values.pop("winner_name", "")
    story, visions = story_of(values), values.get("vision", ())
    for vision in visions:
        if vision not in OATH_OF:
            raise Refusal(f"vision: nobody wins by {vision}.")
    said = Recalled(
        values.get("winner"),
        tuple(way for way in Way if way in values.get("won_by", ())),
        visions[0] if len({*visions}) == 1 else None,
        values.get("players", ()),
        values.get("oath"),
    )
    return evolve(story, recalled=said), winner_name
