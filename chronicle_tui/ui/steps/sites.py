"""The screens about the map: steps 3, 6 and 7."""

from attrs import evolve
from textual.content import Content

from chronicle_tui.core.engine.events import EdificeBuilt, RelicsCleaned, RuinRepaired, WorldPacked
from chronicle_tui.core.view import Preview
from chronicle_tui.ui.steps.frame import StepScreen, first
from chronicle_tui.ui.style import BLANK, GOOD, KEY, QUIET, Lines, columns, heading, prose
from chronicle_tui.ui.widgets.table import draw_map, draw_new_map
from chronicle_tui.words.labels import card_name, plural, site_name


class CleanUpMap(StepScreen):
    step = 3

    @staticmethod
    def figure(view: Preview, width: int, tall: bool = False) -> Lines:
        if view.plan is None:
            return []
        if not tall:
            return _labelled("After", draw_new_map(view.plan, width - 6))
        after = evolve(
            view.scene, map=view.plan.map, mapped=True, rulers=(None,) * len(view.plan.map)
        )
        return _labelled("After", draw_map(after, width - 6, 2))

    def aside(self, view: Preview, width: int) -> Lines:
        if view.plan is None:
            return []
        kept = sum(fate.to is not None for fate in view.plan.fates)
        built, repaired = first(view.events, EdificeBuilt), first(view.events, RuinRepaired)
        works = [f"Builds {built.edifice} on {card_name(built.denizen)}."] if built else []
        works += [f"Repairs {repaired.edifice}."] if repaired else []
        lines = [heading(f"This keeps {plural(kept, 'site')}"), *draw_new_map(view.plan, width)]
        return [*lines, BLANK, *prose(works, width, GOOD)]


def _labelled(label: str, lines: Lines) -> Lines:
    return [
        (heading(f"{label} ") if n == 0 else Content(" " * (len(label) + 1))) + line
        for n, line in enumerate(lines)
    ]


class CleanUpRelics(StepScreen):
    step = 6

    @staticmethod
    def figure(view: Preview, width: int, tall: bool = False) -> Lines:
        cleaned = first(view.events, RelicsCleaned)
        if cleaned is None or not cleaned.sites:
            return prose(["No faceup site takes a relic."], width, QUIET)
        rows = [
            Content.assemble(
                ("◆" * due.count if due.count else "?", KEY),
                f" {due.slot} {card_name(due.site)}",
            )
            for due in cleaned.sites
        ]
        across = max(1, width // 26)
        return [
            heading("Sites that take relics"),
            *columns([rows[n::across] for n in range(across)], width),
        ]


class ReturnTheWorld(StepScreen):
    step = 7

    @staticmethod
    def figure(view: Preview, width: int, tall: bool = False) -> Lines:
        packed = first(view.events, WorldPacked)
        lines = []
        for slot, site in enumerate(packed.map if packed else (), 1):
            end = {1: "top", 8: "bottom"}.get(slot, "")
            on_it = [
                plural(len(cards), noun)
                for cards, noun in ((site.cards, "card"), (site.relics, "relic"))
                if cards
            ]
            card = f"▕ {slot} {site_name(site):<18}▏"
            lines.append(
                Content.assemble(
                    (f"{end:>7} ", KEY),
                    (card, "underline bold" if site.faceup else f"underline {QUIET}"),
                    (f" under {' and '.join(on_it)}" * bool(on_it), QUIET),
                )
            )
        return lines
