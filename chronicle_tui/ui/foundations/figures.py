"""The pieces that only New Foundations has. Each figure is given all that has happened so far."""

from collections import Counter
from collections.abc import Sequence

from chronicle_tui.art.colours import FILL, GOLD
from chronicle_tui.core.english import plural
from chronicle_tui.core.events import one
from chronicle_tui.core.oath.cards import known
from chronicle_tui.core.oath.places import Spot
from chronicle_tui.core.oath.terms import Board, Boards
from chronicle_tui.core.view import Preview
from chronicle_tui.rulesets.foundations import LINEAGES
from chronicle_tui.rulesets.foundations.cards import SIDES, Foundation
from chronicle_tui.rulesets.foundations.events import (
    BeaconLit,
    Crowned,
    EmpireShaped,
    Scored,
    StarsNamed,
    WorldTended,
)
from chronicle_tui.rulesets.foundations.words.labels import era_end_label, goal_label
from chronicle_tui.rulesets.foundations.world import Scene, Tally, filled, own_scene
from chronicle_tui.ui.theme import SIGN, STONE, mix, writing_on
from chronicle_tui.ui.widgets.canvas import Canvas
from chronicle_tui.ui.widgets.figure import Figure
from chronicle_tui.ui.widgets.scene.piles import BACKS
from chronicle_tui.words.labels import card_name

PURPLE, ATLAS_GREEN = FILL[Board.CHANCELLOR], BACKS[Spot.SITES]
ROOMY = 50


def _shown(scene: Scene) -> Boards:
    """Those who play, or else every lineage that has a past."""
    scored = {each.board for each in scene.points}
    past = (
        b
        for b in LINEAGES
        if b in scored or scene.role(b) != "Exile" or scene.box.lineage(b).active
    )
    return scene.players or tuple(past) or LINEAGES


def _chip(canvas: Canvas, x: int, y: int, board: Board) -> int:
    return canvas.write(x, y, f" {board:<6} ", writing_on(FILL[board]), FILL[board], bold=True)


class Lineages(Figure):
    """Each with its role, its points, and its legacies with their goals."""

    @staticmethod
    def draw(canvas: Canvas, foreseen: Preview) -> None:
        scene, palette = own_scene(foreseen.scene), canvas.palette
        points, shown = {each.board: each.points for each in scene.points}, _shown(scene)
        rows = max(1, min(3, canvas.height // len(shown)))
        for nth, board in enumerate(shown):
            lineage, role, y = scene.box.lineage(board), scene.role(board), nth * rows
            x = _chip(canvas, 0, y, board) + 1
            if rows > 1 or canvas.width >= ROOMY or not lineage.active:
                colour = palette.dim if role == "Exile" else palette.words[Board.CHANCELLOR]
                x = canvas.write(x, y, f"{role:<11}", colour)
                x = canvas.write(x, y, f"{points.get(board, 0):>2} pts ", palette.dim)
            if rows > 1 and lineage.dormant and not scene.players:  # a Chronicle changes them
                canvas.write(x + 1, y, f"{lineage.dormant} dormant", palette.dim)
            if rows > 1:
                x, y = 1, y + 1
            for card in lineage.active:
                read = scene.box.reading(card)
                goal = f" ({goal_label(read)})" if known(card) else ""
                room = (
                    (canvas.width - x)
                    if rows > 2 or len(lineage.active) == 1
                    else canvas.width // len(lineage.active)
                )
                words = card_name(card) + (goal if len(card + goal) + 3 <= room else "")
                if x + len(words) + 2 > canvas.width and y < (nth + 1) * rows - 1:
                    x, y = 1, y + 1
                if read.suit:
                    x = canvas.write(x, y, f"{SIGN[read.suit]} ", palette.words[read.suit])
                x = canvas.write(x, y, words) + 1


class Foundations(Figure):
    """The six cards. An altered one is gold."""

    @staticmethod
    def draw(canvas: Canvas, foreseen: Preview) -> None:
        lit, altered = one(foreseen.events, BeaconLit), own_scene(foreseen.scene).box.altered
        columns = 2 if canvas.height < 6 or canvas.width >= ROOMY else 1
        width, height = canvas.width // columns, max(1, min(3, canvas.height * columns // 6))
        for nth, each in enumerate(Foundation):
            is_altered = each in altered and not (lit and lit.turned_back is each)
            colour = GOLD if is_altered else mix(canvas.ground, STONE, 0.3)
            card = canvas.sheet(width - 1, max(1, height - 1), colour)
            x = int(canvas.width >= ROOMY)
            card.write(
                x, 0, f"{each:<3} {SIDES[each][is_altered]}", writing_on(colour), bold=is_altered
            )
            card.write(x + 4, 1, "altered" if is_altered else "normal", writing_on(colour))
            canvas.paste(nth % columns * width, nth // columns * height, card)


class Tasks(Figure):
    """Whose each is, and what the two who wait can do."""

    @staticmethod
    def draw(canvas: Canvas, foreseen: Preview) -> None:
        crowned = one(foreseen.events, Crowned)
        if crowned is None:
            return
        tasks = (
            ("Throne", crowned.winner, "goes first", "Sites, relics, score, oath"),
            ("World", crowned.world_task, "find the Visions", "Meanwhile: find the Visions"),
            ("Beacon", crowned.beacon_task, "think of 3 suits", "Meanwhile: think of 3 suits"),
        )
        if one(foreseen.events, WorldTended):
            world = ("World", crowned.world_task, "goes now", "Advisers and the Dispossessed")
            tasks = (("Throne", crowned.winner, "is done", "Done"), world, tasks[2])
        rows = max(1, min(3, canvas.height // len(tasks)))
        for nth, (task, board, briefly, what) in enumerate(tasks):
            y = nth * rows
            x = canvas.write(0, y, f"{task:<7}", canvas.palette.accent, bold=True)
            x = _chip(canvas, x, y, board) if board else canvas.write(x, y, " ?      ")
            canvas.write(
                *((x + 1, y, briefly) if rows == 1 else (7, y + 1, what)), canvas.palette.dim
            )


class Atlas(Figure):
    """The row from its Recent end. Only the sites that were on the map are told apart."""

    @staticmethod
    def draw(canvas: Canvas, foreseen: Preview) -> None:
        scene, palette = own_scene(foreseen.scene), canvas.palette
        shaped = one(foreseen.events, EmpireShaped)
        there = filled(shaped.before if shaped else scene.map) if scene.mapped else ()
        # Between games the map is the kept sites. In a Chronicle, somebody has yet to say.
        undecided = bool(foreseen.events) and not (shaped or foreseen.refusal)
        kept = shaped.kept if shaped else () if foreseen.refusal or undecided else there
        others = [slot for slot in there if slot not in kept]
        older = len(scene.map[0].catalogue.sites) - len(there)
        wide, tall = 3 if canvas.width >= ROOMY else 2, max(1, min(4, canvas.height - 3))
        canvas.write(0, 0, "Recent", palette.dim)
        end = min(canvas.width, wide * len(there) + 2 + older)
        canvas.write((end - len("THE ATLAS") - 3) // 2, 0, "THE ATLAS", palette.accent, bold=True)
        canvas.write(end - len("Forgotten"), 0, "Forgotten", palette.dim)

        def spines(x: int, slots: Sequence[int], colour: str) -> int:
            for slot in slots:
                canvas.fill(x, 1, wide - 1, tall, colour)
                canvas.write(x, 1, str(slot), writing_on(colour), bold=True)
                x += wide
            return x

        x = spines(0, kept, PURPLE)
        for y in range(1, tall + 1):
            canvas.write(x, y, "█", GOLD)
        x = spines(x + 2, others, ATLAS_GREEN)
        for y in range(1, tall + 1):
            canvas.write(x, y, "▌" * older, mix(canvas.ground, ATLAS_GREEN, 0.6))
        if undecided:
            return
        x = canvas.write(0, tall + 1, f"{len(kept)} kept", palette.words[Board.CHANCELLOR])
        x = canvas.write(x, tall + 1, " █ divider ", GOLD)
        canvas.write(x, tall + 1, plural(older + len(others), "other"), palette.dim)


class ScorePad(Figure):
    """The Chancellor's score is circled, and a Citizen's is underlined."""

    @staticmethod
    def draw(canvas: Canvas, foreseen: Preview) -> None:
        scene, palette, scored = (
            own_scene(foreseen.scene),
            canvas.palette,
            one(foreseen.events, Scored),
        )
        pad, total = list(scene.pad), Counter({each.board: each.points for each in scene.points})
        if scored:
            pad.append(Tally(-1, scored.points, scene.chancellor, scene.citizens))
            total.update({each.board: each.points for each in scored.points})
        shown = [b for b in LINEAGES if b in total or b in scene.players] or list(LINEAGES)
        width = min(8, (canvas.width - 6) // len(shown))
        rows = pad[-max(1, canvas.height - 3) :]
        for column, board in enumerate(shown):
            x = 6 + column * width
            canvas.write(
                x,
                0,
                board[: width - 1].center(width - 1),
                writing_on(FILL[board]),
                FILL[board],
                True,
            )
            for y, row in enumerate(rows, 1):
                points = next((each.points for each in row.points if each.board is board), "")
                mark = (
                    "({})" if board is row.chancellor else "_{}_" if board in row.citizens else "{}"
                )
                canvas.write(x, y, (mark.format(points) if points != "" else "·").center(width - 1))
            canvas.write(
                x, len(rows) + 1, str(total[board]).center(width - 1), palette.accent, bold=True
            )
        for y, row in enumerate(rows, 1):
            canvas.write(0, y, {-1: "Now", 0: "Older"}.get(row.game, str(row.game)), palette.dim)
        canvas.write(0, len(rows) + 1, "Era", palette.accent, bold=True)
        canvas.write(
            0, len(rows) + 2, f"It ends {era_end_label(scene.box.era_end).lower()}.", palette.dim
        )


class Stars(Figure):
    @staticmethod
    def draw(canvas: Canvas, foreseen: Preview) -> None:
        from chronicle_tui.ui.widgets.sky import ConstellationFigure, Named  # the last task's alone

        stars, pad = one(foreseen.events, StarsNamed), own_scene(foreseen.scene).pad
        if stars and pad:
            ConstellationFigure.draw(canvas, Named(pad[-1].game, stars.constellation))


# By step, from the first.
FIGURES = (
    Lineages,
    Tasks,
    Tasks,
    Atlas,
    Atlas,
    Tasks,
    ScorePad,
    Lineages,
    Tasks,
    Foundations,
    Stars,
)
