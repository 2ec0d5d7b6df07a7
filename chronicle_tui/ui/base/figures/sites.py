"""Steps 3, 6 and 7: the new map, relics going to their sites, and the stack."""

from chronicle_tui.art.colours import GOLD, INK
from chronicle_tui.art.scenery import landscape
from chronicle_tui.core.english import plural
from chronicle_tui.core.events import one
from chronicle_tui.core.oath.cards import known
from chronicle_tui.core.oath.places import Spot
from chronicle_tui.core.oath.terms import REGION_OF, REGIONS, SLOTS
from chronicle_tui.core.view import Preview
from chronicle_tui.rulesets.base.cards import CATALOGUE
from chronicle_tui.rulesets.base.events import MapCleaned, Reason, RelicsCleaned, WorldPacked
from chronicle_tui.ui.theme import EDIFICE_SIGN, RELIC_SIGN, RUIN_SIGN, mix
from chronicle_tui.ui.widgets.canvas import Canvas
from chronicle_tui.ui.widgets.figure import Figure
from chronicle_tui.ui.widgets.scene.cards import face
from chronicle_tui.ui.widgets.scene.piles import BACKS, draw_pile
from chronicle_tui.words.labels import card_name, site_name


class NewMap(Figure):
    @staticmethod
    def draw(canvas: Canvas, view: Preview) -> None:
        plan, palette = view.plan if isinstance(view.plan, MapCleaned) else None, canvas.palette
        if plan is None:
            if not view.events and canvas.height > 1:
                _undecided(canvas)
            return
        kept = plural(len(SLOTS) - len(plan.dealt), "site")
        x = canvas.write(0, 0, f"The new map keeps {kept}", palette.accent, bold=True)
        if view.provisional:
            canvas.write(x, 0, " or more", palette.accent, bold=True)
        elif saved := [fate for fate in plan.fates if fate.reason is Reason.TEMPLE]:
            canvas.write(x, 0, f", {len(saved)} by Temple", palette.good)
        if canvas.height == 1:
            return
        if canvas.height >= 7 and canvas.width >= 42:
            _in_regions(canvas, plan)
            return
        width = canvas.width // 2
        for slot in SLOTS:
            chip = canvas.sheet(width, 1, palette.regions[REGION_OF[slot]])
            x = chip.write(0, 0, f"{slot} ", palette.accent, bold=True)
            kept_here = slot not in plan.dealt
            chip.write(
                x, 0, _new_name(plan, slot), "" if kept_here else palette.dim, bold=kept_here
            )
            if plan.map[slot - 1].ruin:
                chip.write(1, 0, RUIN_SIGN, palette.bad, bold=True)
            canvas.paste((slot - 1) // 4 * width, 1 + (slot - 1) % 4, chip)


def _undecided(canvas: Canvas) -> None:
    """The bare regions, until somebody gives an answer."""
    palette, width = canvas.palette, canvas.width // 3
    x = canvas.write(0, 0, "The new map", palette.accent, bold=True)
    canvas.write(x, 0, " follows your answer", palette.dim)
    for column, region in enumerate(REGIONS):
        part = canvas.sheet(width, canvas.height - 1, palette.regions[region])
        part.centre(part.height // 2, region, palette.dim)
        canvas.paste(column * width, 1, part)


def _new_name(plan: MapCleaned, slot: int) -> str:
    site = plan.map[slot - 1]
    if site.faceup and known(site.name):
        return site.name
    if slot in plan.dealt:
        return "new, turned up" if site.faceup else "new, facedown"
    return f"site {next(fate.slot for fate in plan.fates if fate.to == slot)}"


def _in_regions(canvas: Canvas, plan: MapCleaned) -> None:
    palette = canvas.palette
    width, height = canvas.width // 3, min(4, (canvas.height - 1) // 3)
    for column, (region, slots) in enumerate(REGIONS.items()):
        tint = palette.tint(region)
        canvas.fill(column * width, 1, width, 3 * height, palette.regions[region])
        for row, slot in enumerate(slots):
            site, kept = plan.map[slot - 1], slot not in plan.dealt
            chip = canvas.sheet(
                max(16, width - 2), max(2, height - 1), mix(tint, palette.surface, 0.7)
            )
            chip.fill(0, 0, chip.width, 1, mix(tint, palette.text, 0.2 if kept else 0.06))
            chip.centre(0, _new_name(plan, slot), "" if kept else palette.dim, bold=kept)
            if not site.faceup:
                for y in range(1, chip.height):
                    chip.write(0, y, "╱╲" * width, mix(chip.ground, palette.text, 0.12))
            elif chip.height > 2:
                chip.pixels(0, 1, landscape(site.name, region, palette.dark, chip.width, 4))
            x = 0
            for look in (face(card, CATALOGUE) for card in (*site.cards, *site.relics)):
                sign = f"{EDIFICE_SIGN}{look.sign} " if look.solid else f" {look.sign} "
                x = chip.write(x, chip.height - 1, sign, INK, look.colour, bold=True)
            canvas.paste(column * width + max(0, width - chip.width) // 2, 1 + row * height, chip)


class RelicsToSites(Figure):
    @staticmethod
    def draw(canvas: Canvas, view: Preview) -> None:
        cleaned, palette = one(view.events, RelicsCleaned), canvas.palette
        if cleaned is None:
            return
        roomy = canvas.height >= 9
        top, left = (2, 13) if roomy else (0, 7)
        pile = canvas.sheet(left - 3, 3)
        draw_pile(pile, BACKS[Spot.RELICS], RELIC_SIGN, 0.6)
        canvas.paste(0, top + 1, pile)
        if roomy:
            canvas.write(0, 0, "First: the losers' relics, shuffled in", palette.dim)
            canvas.write(0, 1, "   ▼", palette.dim)
            canvas.write(0, top, "Relic deck", bold=True)
            canvas.write(0, canvas.height - 2, "   ▲", palette.dim)
            canvas.write(
                0, canvas.height - 1, "Last: the winner's and the Reliquary's, on top", palette.dim
            )
        if not cleaned.sites:
            canvas.prose(left, top + 2, "No faceup site takes a relic.", palette.dim)
            return
        rows = canvas.height - 3 if roomy else canvas.height
        shown = cleaned.sites if len(cleaned.sites) <= rows else cleaned.sites[: rows - 1]
        first_row = max(top, top + 2 - len(shown) // 2) if len(shown) < 5 else top
        for y, due in enumerate(shown, first_row):
            x = canvas.write(left - 3, y, " ─► ", palette.accent)
            relics = RELIC_SIGN * due.count if due.count else "?"
            x = canvas.write(x, y, f" {relics:<2}", INK, GOLD, bold=True)
            canvas.fill(x, y, min(26, canvas.width - x), 1, palette.regions[REGION_OF[due.slot]])
            canvas.write(x + 1, y, f"{due.slot} {card_name(due.site)}", bold=True)
        if more := len(cleaned.sites) - len(shown):
            canvas.write(left + 1, first_row + len(shown), f"and {more} more", palette.dim)


class Stack(Figure):
    @staticmethod
    def draw(canvas: Canvas, view: Preview) -> None:
        packed, palette = one(view.events, WorldPacked), canvas.palette
        if packed is None:
            return
        canvas.write(0, 0, "The stack, from the top", palette.accent, bold=True)
        whole = canvas.height > len(SLOTS)
        for slot, site in zip(SLOTS, packed.map, strict=True):
            tint = palette.regions[REGION_OF[slot]]
            band = mix(tint, palette.text, (0.22 if site.faceup else 0.08) - 0.06 * (slot % 2))
            layer = canvas.sheet(min(38, canvas.width - 8) if whole else canvas.width // 2, 1, band)
            x = layer.write(int(whole), 0, f"{slot} ", palette.accent, bold=True)
            layer.write(x, 0, site_name(site), "" if site.faceup else palette.dim, bold=site.faceup)
            if not whole:
                canvas.paste((slot - 1) // 4 * layer.width, 1 + (slot - 1) % 4, layer)
                continue
            x = layer.width
            for look in (face(c, CATALOGUE) for c in reversed((*site.cards, *site.relics)[:5])):
                x -= 3
                layer.write(x, 0, f" {look.sign} ", INK, look.colour, bold=True)
            canvas.paste(slot - 1, slot, layer)
        if whole:
            canvas.write(layer.width + 1, 1, "◄ top", palette.dim)
            canvas.write(0, len(SLOTS), "bottom", palette.dim)
