"""Steps 5 and 8: the pool and what is safe, and the three piles."""

from chronicle_tui.art.colours import FILL, INK
from chronicle_tui.core.english import plural
from chronicle_tui.core.events import one
from chronicle_tui.core.oath.places import Spot
from chronicle_tui.core.oath.terms import Suit
from chronicle_tui.core.view import Preview
from chronicle_tui.rulesets.base.events import CardsRemoved, DeckRebuilt
from chronicle_tui.rulesets.base.steps.s4_add_six_cards import SIX
from chronicle_tui.rulesets.base.steps.s8_rebuild_deck import VISIONS_IN
from chronicle_tui.ui.theme import STAYS, mix
from chronicle_tui.ui.widgets.canvas import Canvas
from chronicle_tui.ui.widgets.figure import Figure, little_cards
from chronicle_tui.ui.widgets.scene.piles import BACKS, draw_pile

DENIZEN, VISION = BACKS[Spot.WORLD_DECK], "#d98fc0"


class Pool(Figure):
    @staticmethod
    def draw(canvas: Canvas, view: Preview) -> None:
        removed, palette = one(view.events, CardsRemoved), canvas.palette
        count = len(removed.cards) if removed else SIX
        size = f" of {removed.pool}" if removed and removed.pool is not None else ""
        half, roomy = canvas.width // 2, canvas.height >= 9
        sides = (
            (f"The pool{size}", FILL[Suit.DISCORD], ("3 discard piles", "losers' advisers")),
            ("Safe", STAYS, ("the world deck", "winner's advisers", "map and Visions")),
        )
        for column, (title, colour, things) in enumerate(sides):
            box = canvas.sheet(half - 1, 8 if roomy else 4, mix(canvas.ground, colour, 0.14))
            box.fill(0, 0, box.width, 1, colour)
            box.centre(0, title, INK, bold=True)
            if roomy:
                backs = [DENIZEN, FILL[Suit.HEARTH], VISION] if column else [DENIZEN] * 3
                little_cards(box, (box.width - 17) // 2, 2, [("◊", back) for back in backs], 3)
            for y, thing in enumerate(things, 5 if roomy else 1):
                box.centre(y, thing)
            canvas.paste(column * half, 0, box)
        x = canvas.write(1, box.height, "└► ", palette.bad)
        x = canvas.write(x, box.height, "▐▌" * count, BACKS[Spot.DISPOSSESSED])
        canvas.write(x + 1, box.height, f"{count} Dispossessed", bold=True)


class ThreePiles(Figure):
    @staticmethod
    def draw(canvas: Canvas, view: Preview) -> None:
        rebuilt, palette = one(view.events, DeckRebuilt), canvas.palette
        if rebuilt is None:
            return
        width, roomy = canvas.width // 3, canvas.height >= 9
        piles = zip(("Top", "Middle", "Bottom"), rebuilt.piles, VISIONS_IN, strict=True)
        for column, (name, denizens, visions) in enumerate(piles):
            part = canvas.sheet(width, canvas.height)
            part.write(0, 0, f"{name} pile" if roomy else name, palette.accent, bold=True)
            pile = part.sheet(width - 1, 5 if roomy else 3)
            rest = rebuilt.on_map is None and not visions
            draw_pile(pile, DENIZEN, "rest" if rest else str(denizens), denizens / 26, "◊")
            part.paste(0, 1, pile)
            y = 1 + pile.height
            if roomy:
                part.write(0, y, "the others" if rest else plural(denizens, "denizen"), bold=True)
                little_cards(part, 0, y + 2, [("☼", VISION)] * visions, 1)
                y += 1
            part.write(0, y, f"+{visions} Visions" if visions else "no Visions", bold=bool(visions))
            canvas.paste(column * width, 0, part)
