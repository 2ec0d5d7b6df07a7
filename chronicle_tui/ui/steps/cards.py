"""The screens about the deck: steps 4, 5 and 8."""

from textual.content import Content

from chronicle_tui.core.engine.events import ArchiveHealed, CardsAdded, CardsRemoved, DeckRebuilt
from chronicle_tui.core.pieces.terms import Suit
from chronicle_tui.core.steps.s4_add_six_cards import running_short, three_two_one
from chronicle_tui.core.steps.s8_rebuild_deck import VISIONS_IN
from chronicle_tui.core.view import Preview
from chronicle_tui.ui.steps.frame import StepScreen, first
from chronicle_tui.ui.style import (
    BAD,
    BLANK,
    GOOD,
    QUIET,
    WARN,
    Lines,
    boxed,
    colour,
    column_width,
    columns,
    heading,
    prose,
)
from chronicle_tui.words.labels import listed, plural

LARGE = {
    3: ("▀▀█", "▀▀█", "▄▄█"),
    2: ("▀▀█", "█▀▀", "█▄▄"),
    1: ("▄█ ", " █ ", "▄█▄"),
}


class AddSixCards(StepScreen):
    step = 4

    @staticmethod
    def figure(view: Preview, width: int, tall: bool = False) -> Lines:
        added, healed = first(view.events, CardsAdded), first(view.events, ArchiveHealed)
        if healed:
            due = listed(f"{n} {suit}" for suit, n in three_two_one(healed.wanted).items())
            return prose([f"The Archive can't give {due}, so it heals."], width, f"bold {WARN}")
        if added is None:
            return []
        counts = view.scene.counts.archive_suits
        stacks = dict(zip(Suit, counts, strict=True)) if counts else {}
        digits = [
            [
                Content.styled(f"{row} {words}", f"bold {colour(suit)}")
                for row, words in zip(
                    LARGE[n], ("", suit, f"of {stacks[suit]}" if stacks else ""), strict=True
                )
            ]
            for suit, n in three_two_one(added.suit).items()
        ]
        low = listed((f"{n} {suit}" for suit, n in running_short(stacks, added.suit).items()), "")
        warning = [f"The Archive is running short: this leaves {low}."] * bool(low)
        return [*columns(digits, min(width, 54), gap=0), *prose(warning, width, WARN)]

    def aside(self, view: Preview, width: int) -> Lines:
        healed = first(view.events, ArchiveHealed)
        return [heading("Healing" if healed else "This adds"), BLANK, *self.figure(view, width)]


class RemoveSixCards(StepScreen):
    step = 5

    @staticmethod
    def figure(view: Preview, width: int, tall: bool = False) -> Lines:
        removed = first(view.events, CardsRemoved)
        size = (
            f": {plural(removed.pool, 'denizen')}" if removed and removed.pool is not None else ""
        )
        pool = [
            Content.styled(f"In the pool{size}", f"bold {BAD}"),
            Content("• the three discard piles"),
        ]
        pool.append(Content("• the losers' advisers"))
        safe = [
            Content.styled("Safe", f"bold {GOOD}"),
            Content("• the world deck, with its new cards"),
        ]
        safe.append(Content("• winner's advisers, map, Visions"))
        return columns([pool, safe], min(width, 90)) if width >= 70 else [*pool, BLANK, *safe]


class RebuildTheDeck(StepScreen):
    step = 8

    @staticmethod
    def figure(view: Preview, width: int, tall: bool = False) -> Lines:
        rebuilt = first(view.events, DeckRebuilt)
        if rebuilt is None:
            return []
        width = min(width, 78)
        piles = [
            boxed(
                heading(name),
                [
                    Content.styled(plural(denizens, "denizen"), "bold"),
                    Content.styled(f"+ {visions} Visions", "bold")
                    if visions
                    else Content.styled("no Visions", QUIET),
                ],
                BLANK,
                column_width(width, 3),
            )
            for name, denizens, visions in zip(
                ("Top", "Middle", "Bottom"), rebuilt.piles, VISIONS_IN, strict=True
            )
        ]
        return columns(piles, width)
