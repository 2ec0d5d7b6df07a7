"""Looking up a site, denizen or edifice. Only what stood faceup is ever found."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import OptionList, Static

from chronicle_tui.art.scenery import landscape
from chronicle_tui.core.oath import names
from chronicle_tui.core.oath.cards import Card, Cards, Catalogue, Kind
from chronicle_tui.core.oath.terms import REGION_OF
from chronicle_tui.history.lives import life
from chronicle_tui.history.timeline import Sighting, sightings
from chronicle_tui.ui.desk import SideScreen
from chronicle_tui.ui.screens.charts import lanes, life_lane
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.canvas import Canvas, Drawing, zoomed
from chronicle_tui.ui.widgets.charts import LaneChart
from chronicle_tui.ui.widgets.fields import NameField
from chronicle_tui.ui.widgets.scene import cards

KINDS = (Kind.SITE, Kind.EDIFICE, Kind.DENIZEN)


class Portrait(Drawing[Sighting]):
    """A card, at the site where it last stood. A site stands by itself."""

    @staticmethod
    def draw(canvas: Canvas, seen: Sighting) -> None:
        card, site, slot = seen.side, seen.site, seen.slot
        zoom = max(1, canvas.height // 5)
        size = (-(-canvas.width // zoom), -(-2 * canvas.height // zoom))
        rows = landscape(site, REGION_OF[slot], canvas.palette.dark, *size)
        canvas.pixels(0, 0, zoomed(rows, zoom)[-2 * canvas.height :])
        if card not in seen.catalogue.sites:
            face = canvas.sheet(
                cards.UPRIGHT + 2, min(10, canvas.height - 1), canvas.palette.ground
            )
            inner = face.sheet(cards.UPRIGHT, face.height)
            cards.upright(inner, cards.face(card, seen.catalogue))
            face.paste(1, 0, inner)
            canvas.paste(2, canvas.height - face.height, face)


class Lookup(SideScreen):
    BINDINGS = [
        Binding("down", "move(1)", "Next"),
        Binding("up", "move(-1)", "Previous"),
        Binding("pagedown", "move(10)", show=False),
        Binding("pageup", "move(-10)", show=False),
        Binding("home", "move(-999)", show=False, priority=True),
        Binding("end", "move(999)", show=False, priority=True),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.field = NameField(placeholder="Type a few letters of a name", compact=True)
        self.list = OptionList(compact=True)
        self.portrait, self.lane, self.life = Portrait(), LaneChart(), Static()
        self.found: Cards = ()

    def body(self) -> ComposeResult:
        yield self.notice
        with Horizontal(id="finder"):
            yield Vertical(self.field, self.list, id="names")
            yield Vertical(self.portrait, self.lane, VerticalScroll(self.life), id="found")

    def on_mount(self) -> None:
        self.list.can_focus = False
        self.watch(self.field, "value", self._search, init=False)
        self.watch(self.list, "highlighted", self._show_life, init=False)

    def draw(self) -> None:
        self.bar.entitle("Look up", "· a site, denizen or edifice")
        self.entries, _ = self.view.timeline()
        self.seen, self.catalogue = sightings(self.entries), self.view.game().world.catalogue
        self.set_focus(self.field)
        self._search()

    def _catalogue_of(self, card: Card) -> Catalogue:
        return self.seen[card][-1].catalogue if card in self.seen else self.catalogue

    def _label(self, card: Card) -> Content:
        return ink.card_label(card, self._catalogue_of(card))

    def _search(self) -> None:
        everything = sorted(
            self.seen, key=lambda card: (KINDS.index(self._catalogue_of(card).kind[card]), card)
        )
        text = self.field.value
        self.found = (
            names.search(self.catalogue, text, KINDS, 30) if text.strip() else tuple(everything)
        )
        self.list.set_options(map(self._label, self.found)).highlighted = 0
        self._show_life()

    def _show_life(self) -> None:
        card = self.catalogue.piece(self.found[self.list.highlighted or 0]) if self.found else None
        seen = self.seen.get(card or "", [])
        self.portrait.display = self.lane.display = bool(seen)
        if card is None:
            self.life.update(ink.plain("No name is like that.", "$dim"))
            return
        if seen:
            self.portrait.show(seen[-1])
            self.lane.show(lanes(self.entries, [life_lane("Seen", seen, self.entries)]))
        told = map(ink.plain, life(card, seen, self.entries))
        self.life.update(ink.lines((self._label(card).stylize("bold"), *told)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Home and End are the field's while there is text to move through."""
        return not (self.field.value and parameters in ((999,), (-999,)))

    def action_move(self, rows: int) -> None:
        self.list.highlighted = (self.list.highlighted or 0) + rows
