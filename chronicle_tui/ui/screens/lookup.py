"""Looking up a site, denizen or edifice. Only what stood faceup is ever found."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Input, OptionList

from chronicle_tui.core.pieces import names
from chronicle_tui.core.pieces.cards import KIND, Cards, Kind, piece
from chronicle_tui.core.record.history import sightings
from chronicle_tui.ui.base import SideScreen
from chronicle_tui.ui.entry import Field
from chronicle_tui.ui.style import QUIET, card_colour, heading, prose
from chronicle_tui.words.labels import card_label
from chronicle_tui.words.story import life

KINDS = (Kind.SITE, Kind.EDIFICE, Kind.DENIZEN)


class Lookup(SideScreen):
    BINDINGS = [Binding("down", "move(1)", "Next"), Binding("up", "move(-1)", "Previous")]

    def __init__(self) -> None:
        super().__init__()
        self.query_box = Field(placeholder="Type a few letters of a name", compact=True, id="query")
        self.list = OptionList()
        self.list.can_focus = False
        self.found: Cards = ()

    def body(self) -> ComposeResult:
        yield self.query_box
        yield Horizontal(self.list, self.scroller, id="finder")

    def heading(self) -> Content:
        return Content.styled("Look up a site, denizen or edifice", "bold")

    def load(self) -> None:
        self.entries, _ = self.chronicle.session.campaign.timeline(spoilers=False)
        self.seen = sightings(self.entries)

    def draw(self) -> None:
        everything = sorted(self.seen, key=lambda card: (KINDS.index(KIND[card]), card))
        text = self.query_box.value
        self.found = names.search(text, KINDS, 30) if text.strip() else tuple(everything)
        self.list.set_options(
            Content.styled(card_label(card), card_colour(card)) for card in self.found
        )
        self.list.highlighted = 0 if self.found else None
        self.page.show(lambda width: prose(["Nothing found."], width, QUIET))

    def on_input_changed(self, _: Input.Changed) -> None:
        self.draw()

    def on_option_list_option_highlighted(self) -> None:
        if self.list.highlighted is not None:
            card = piece(self.found[self.list.highlighted])
            lines = life(card, self.seen.get(card, []), self.entries)
            self.page.show(lambda width: [heading(card_label(card)), *prose(lines, width)])

    def action_move(self, step: int) -> None:
        if self.found:
            self.list.highlighted = ((self.list.highlighted or 0) + step) % len(self.found)
