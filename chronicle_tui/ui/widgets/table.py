"""The table: the map laid out like the mat, the decks and piles, and the boards."""

from collections.abc import Iterable

from textual.content import Content

from chronicle_tui.core.engine.events import Fate, MapCleaned
from chronicle_tui.core.engine.scene import Scene
from chronicle_tui.core.pieces.cards import KIND, SUIT, Card, Kind, known
from chronicle_tui.core.pieces.terms import REGIONS, Board, Suit
from chronicle_tui.core.pieces.world import Site
from chronicle_tui.ui.style import (
    BAD,
    BLANK,
    GOOD,
    KEY,
    QUIET,
    WARN,
    Lines,
    boxed,
    card_colour,
    clickable,
    colour,
    column_width,
    columns,
    fit,
    hanging,
    paint,
    spread,
)
from chronicle_tui.words.labels import (
    card_label,
    number,
    pile_label,
    site_name,
)
from chronicle_tui.words.sheets import goals

BOXED = 5


def rows_for(height: int) -> int:
    """How many lines each site gets on a screen of this height."""
    return BOXED if height >= 37 else 3 if height >= 29 else 2


def draw_table(
    scene: Scene, width: int, rows: int, plan: MapCleaned | None = None, focus: int = 0
) -> Lines:
    return [*draw_map(scene, width, rows, plan, focus), *draw_piles(scene, width, rows)]


def draw_map(
    scene: Scene, width: int, rows: int, plan: MapCleaned | None = None, focus: int = 0
) -> Lines:
    each = column_width(width, len(REGIONS))
    regions = []
    for region, slots in REGIONS.items():
        lines = [
            Content.assemble((region.upper(), "bold"), (" ".ljust(each - len(region), "─"), QUIET))
        ]
        for slot in slots:
            cell = _site(
                scene, slot, plan.fates[slot - 1] if plan else None, each, rows, slot == focus
            )
            lines += (clickable(fit(line, each), f"slot:{slot}") for line in cell)
        regions.append(lines)
    # The Cradle has room to spare, and the oath lies there.
    oath = [Content.styled(f"Oath of {scene.oath}", KEY)]
    if rows == BOXED:
        oath += (
            line for goal in goals(scene.oath) for line in hanging(paint(goal, QUIET), each - 1)
        )
    regions[0] += [BLANK, *oath][-rows:] if len(oath) < rows else oath[:rows]
    return columns(regions, width)


def _site(scene: Scene, slot: int, fate: Fate | None, width: int, rows: int, focus: bool) -> Lines:
    site, ruler = scene.map[slot - 1], scene.rulers[slot - 1]
    name = site_name(site) if scene.mapped or site.faceup else "not recorded"
    title = Content.assemble((f"{slot} ", KEY), (name, "bold" if site.faceup else QUIET))
    title = title.stylize("reverse") if focus else title
    warbands = "Purple" if ruler is Board.CHANCELLOR else ruler
    flag = Content.styled(f" ⚑{warbands}", colour(ruler)) if ruler else BLANK
    if rows == BOXED:
        body = [Content.styled(card_label(card), card_colour(card)) for card in site.cards]
        body += [Content.styled(f"◆ {pile_label(site.relics)}", QUIET)] * bool(site.relics)
        if len(body) > 3:
            body[2:] = [Content(", ").join(body[2:])]
        edge = _fate_colour(fate) if fate else "$primary" if site.faceup else "$foreground 30%"
        return boxed(title + flag, (body + [BLANK] * 3)[:3], _fate(fate), width, edge)
    relics = Content.styled(" " + "◆" * len(site.relics), QUIET) if site.relics else BLANK
    details = [_cards(site, width - 2), _fate(fate)]
    if rows == 2:
        details = details[1:] if fate else details[:1]
    return [spread(title + relics, flag + " ", width), *(Content("  ") + line for line in details)]


def _cards(site: Site, width: int) -> Content:
    """As much as fits. Names are cut, the longest first, and the suit is the last thing to go."""

    def joined(labels: Iterable[str], gap: str) -> Content:
        pairs = zip(labels, site.cards, strict=True)
        return Content(gap).join(Content.styled(label, card_colour(card)) for label, card in pairs)

    tries = [joined(map(card_label, site.cards), ", ")]
    for letters in range(18, 4, -1):
        if tries[-1].cell_length > width:
            tries.append(joined((_shortened(card, letters) for card in site.cards), " "))
    if tries[-1].cell_length <= width:
        return tries[-1]
    return joined((_shortened(card, 0) for card in site.cards), " ")


def _shortened(card: Card, letters: int) -> str:
    tag = SUIT.get(card) or ("ruin" if known(card) else "unnamed")
    roof = "⌂" * (KIND[card] is Kind.EDIFICE)
    if not known(card) or not letters:
        return roof + tag
    name = card if len(card) <= letters else card[: letters - 1].rstrip() + "…"
    return f"{roof}{name}·{tag if tag == 'ruin' else tag[:3]}"


def _fate_colour(fate: Fate) -> str:
    return BAD if fate.to is None else WARN if "ruin" in fate.reason or fate.site.ruin else GOOD


def _fate(fate: Fate | None) -> Content:
    if fate is None:
        return BLANK
    where = "✕ goes" if fate.to is None else "stays" if fate.to == fate.slot else f"→ {fate.to}"
    return Content.styled(f"{where}: {fate.reason}", _fate_colour(fate))


def draw_new_map(plan: MapCleaned, width: int) -> Lines:
    """The map after step 3: in its regions, or as a list where there is no room for those."""

    def entry(slots: str, site: Site, dealt: bool) -> Content:
        if dealt:
            text = (site.name if known(site.name) else "new") + ", flipped up" * site.faceup
            return Content.assemble((f"{slots} ", KEY), (text, QUIET))
        name = site.name if known(site.name) else f"from slot {_origin(plan, int(slots))}"
        return Content.assemble(
            (f"{slots} ", KEY), (name, "bold"), (" (ruin)" * bool(site.ruin), WARN)
        )

    lines = {n: entry(str(n), site, n in plan.dealt) for n, site in enumerate(plan.map, 1)}
    if width >= 60:
        return columns([[lines[slot] for slot in slots] for slots in REGIONS.values()], width)
    if len(plan.dealt) > 1:
        first, *_, last = plan.dealt
        lines = {n: line for n, line in lines.items() if not first < n <= last}
        lines[first] = entry(f"{first}-{last}", Site(), dealt=True)
    return list(lines.values())


def _origin(plan: MapCleaned, slot: int) -> int:
    return next(fate.slot for fate in plan.fates if fate.to == slot)


def draw_piles(scene: Scene, width: int, rows: int) -> Lines:
    counts = scene.counts
    piles = [
        ("Deck", counts.deck) if counts.deck is not None else ("In play", counts.world),
        *([("Pool", counts.pool)] if counts.pool is not None else []),
        ("Archive", counts.archive),
        ("Dispossessed", counts.dispossessed),
        ("Relic deck", counts.relic_deck),
        ("Site deck", counts.site_deck),
    ]
    about = {"Relic deck": "~" * (counts.mid_game and counts.relic_deck is not None)}
    decks = Content("  ").join(
        Content.assemble((f"{name} ", QUIET), (about.get(name, "") + number(count), "bold"))
        for name, count in piles
    )
    boards = Content("  ").join(
        Content.assemble(
            (f"{board} ", colour(board)),
            ("Citizen", "bold") if board in scene.citizens else ("Exile", QUIET),
        )
        for board in Board
        if board is not Board.CHANCELLOR
    )
    if rows == 2 or counts.archive_suits is None:
        return [decks, boards]
    stacks = zip(Suit, counts.archive_suits, strict=True)
    archive = paint("  ".join(f"{count} {suit}" for suit, count in stacks))
    if width >= decks.cell_length + archive.cell_length + 14:
        return [decks + Content.styled("   Archive: ", QUIET) + archive, boards]
    return [decks, Content.styled("Archive: ", QUIET) + archive, boards]
