"""One map to fill in: a site's number marks its ruler, and what is typed next are its cards."""

from attrs import evolve
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Button
from textual.widgets.option_list import Option as Row

from chronicle_tui.core.english import plural
from chronicle_tui.core.oath.cards import Card, Kind, known
from chronicle_tui.core.oath.piles import without
from chronicle_tui.core.oath.places import site_phrase
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.oath.terms import SLOTS, Board
from chronicle_tui.core.questions import Question
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.answers import MapTold, Ruler, SiteTold
from chronicle_tui.rulesets.base.cards import only
from chronicle_tui.rulesets.base.questions import FillMap
from chronicle_tui.rulesets.base.world import Site
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.answers.answer import number_keys
from chronicle_tui.ui.widgets.answers.picker import Picker
from chronicle_tui.ui.widgets.buttons import key_button, relabel

NO_WARBANDS = "no warbands"
CROWN_HINT = "The Crown rules faceup sites with no warbands: press their numbers twice."
SKIP_HINT = "The record will forget the denizens at sites, and ask only what matters."


class MapForm(Picker):
    BINDINGS = [
        *number_keys("Mark that site and go to it; again, the next colour or none")[: len(SLOTS)],
        Binding("delete", "unmark", "Unmark this site", show=False),
        Binding("9", "crown", "Who holds the Bandit Crown", show=False),
        Binding("minus", "skip", "Skip the cards, or give them after all", show=False),
        Binding("right", "along(1)", "Go to the next site without marking it", show=False),
        Binding("left", "along(-1)", "Go to the site before", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.crown, self.skip = key_button("9", ""), key_button("-", "")
        self.whole: FillMap | None = None
        self.told, self.here = MapTold(), 0

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield HorizontalGroup(self.crown, self.skip, id="switches")

    def takes(self, question: Question) -> bool:
        return isinstance(question, FillMap)

    def ask(self, question: Question, scene: Scene) -> None:
        assert isinstance(question, FillMap)
        again = self.whole is not None and self.told == question.default
        self.whole, self.told, self.scene = question, question.default, scene
        self.skip.display = question.may_skip
        staying = question.among if question.topic is topics.MAP_CARDS else ()
        ruled = (ruler.slot for ruler in self.told.rulers if ruler.board in staying)
        self._go_to(self.here if again else next(ruled, 0))

    @property
    def form(self) -> FillMap:
        assert self.whole is not None
        return self.whole

    def _go_to(self, slot: int) -> None:
        waiting = "" if self.here else self.field.value  # typed before any site was chosen
        self.here = slot
        super().ask(self.form.about(slot or 1, self.told), self.scene)
        if waiting and slot:
            self.field.value = waiting
            self._take_list()

    def _invite(self) -> str:
        slot = self.here
        if not slot:
            return "Press a site's number, or click it"
        marked = slot in dict(self.told.rulers) or slot in self.told.empty
        again = f"{slot} again: change" if marked else f"{slot} marks it"
        if known(self._site.name):
            return f"Type a card at {site_phrase(slot, self._site.name)}. {again}"
        return f"Type its name, or a card there. {again}"

    @property
    def _site(self) -> Site:
        """The site at the cursor, as it is told so far."""
        names, shown = only(Kind.SITE, self.cards), self.scene.map[self.here - 1]
        return Site(names[0] if names else shown.name, True, without(self.cards, names))

    # What the picker does differently here

    def _idle_rows(self) -> list[Row]:
        if self.here:
            return super()._idle_rows()
        steps = (
            "Press again to change",
            "Del unmarks it",
            "Type cards, if you like",
            "Enter when all is right",
        )
        return [Row(ink.plain(step, "$dim"), disabled=True) for step in steps]

    def _key_of(self, key: int) -> str:
        return "0" if key == 0 else " "  # the other numbers are the sites'

    def _replaces_unnamed(self) -> bool:
        site = self._site
        return site.capacity is not None and len(site.cards) >= site.capacity

    def _has_room(self, card: Card) -> bool:
        return bool(self.here) and super()._has_room(card)

    def action_take(self) -> None:
        if self.here:
            super().action_take()

    def _add(self, card: Card) -> None:
        if self.here:
            super()._add(card)

    def _changed(self) -> None:
        if self.here and tuple(self.cards) != self.form.about(self.here, self.told).default:
            # A card is in one place, so naming it here takes it from any other site.
            named = [card for card in self.cards if known(card)]
            sites = {slot: without(cards, named) for slot, cards in self.told.sites}
            sites[self.here] = tuple(self.cards)
            told = tuple(SiteTold(*each) for each in sorted(sites.items()))
            self.told = evolve(self.told, sites=told, skip_cards=False)
        self.field.placeholder = self._invite()
        self.chosen.clear_options()
        if self.here:
            self._list_cards()
            self.chosen.add_option(Row(self._room(), disabled=True))
            self.chosen.scroll_end(animate=False)
        relabel(self.crown, "9", f"Bandit Crown: {self.told.crown or 'no'}")
        relabel(
            self.skip, "-", "Cards skipped: give them" if self.told.skip_cards else "Skip the cards"
        )
        self.slot = self.here
        self.draft = self.form.decision(self.told)

    def _room(self) -> Content:
        site = self._site
        if site.capacity is None:
            return ink.plain("Named, it shows its spaces", "$dim")
        free = site.capacity - len(site.cards)
        if free < 0:
            return ink.plain(f"Overfull: only {site.capacity} fit", "bold $bad")
        return ink.plain(f"{plural(free, 'space')} free" if free else "Full", "$dim")

    def _nothing_chosen(self) -> list[Row]:
        return []

    # The sites

    def _settle_typing(self) -> bool:
        """Leaving a site takes the match that is showing. False if there is none to take."""
        if self.field.value and self.here:
            self.action_take()
        return not (self.field.value and self.here)

    def pick_slot(self, slot: int) -> bool:
        self.action_number(slot)
        return True

    def action_number(self, slot: int) -> None:
        if slot == 0:
            super().action_number(0)
        elif self._settle_typing():
            marks: dict[int, Board | str | None] = {
                **dict(self.told.rulers),
                **dict.fromkeys(self.told.empty, NO_WARBANDS),
            }
            cycle = [*self.form.among, *([NO_WARBANDS] if self.told.crown else []), None]
            now = marks.get(slot)
            if now is None or slot == self.here:
                marks[slot] = cycle[(cycle.index(now) + 1) % len(cycle)] if now in cycle else None
            self.told = evolve(
                self.told,
                rulers=tuple(
                    Ruler(n, mark) for n, mark in sorted(marks.items()) if isinstance(mark, Board)
                ),
                empty=tuple(sorted(n for n, mark in marks.items() if mark == NO_WARBANDS)),
            )
            self._go_to(slot)

    def action_unmark(self) -> None:
        self.told = evolve(
            self.told,
            rulers=tuple(ruler for ruler in self.told.rulers if ruler.slot != self.here),
            empty=tuple(slot for slot in self.told.empty if slot != self.here),
        )
        self._go_to(self.here)

    def action_along(self, step: int) -> None:
        self._go_to((max(self.here, step < 0) - 1 + step) % len(SLOTS) + 1)

    def action_crown(self) -> None:
        holders, now = [*self.form.holders, None], self.told.crown
        crown = holders[(holders.index(now) + 1) % len(holders)] if now in holders else None
        self.told = evolve(self.told, crown=crown, empty=self.told.empty if crown else ())
        self.doubt = CROWN_HINT if crown else ""
        self._changed()

    def action_skip(self) -> None:
        self.told = evolve(self.told, skip_cards=not self.told.skip_cards)
        self.doubt = SKIP_HINT if self.told.skip_cards else ""
        self._go_to(self.here)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button is self.crown:
            self.action_crown()
        else:
            self.action_skip()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "skip":
            return bool(self.whole and self.whole.may_skip)
        return (action == "number" and parameters[0] in SLOTS) or super().check_action(
            action, parameters
        )
