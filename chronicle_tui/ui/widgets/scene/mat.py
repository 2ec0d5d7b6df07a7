"""The mat with its three regions, and a whole scene: the mat above the piles."""

from attrs import evolve
from textual.app import ComposeResult
from textual.widgets import Label

from chronicle_tui.core.game import Player, Story
from chronicle_tui.core.oath.places import Spot
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.oath.terms import REGIONS, SLOTS, Boards
from chronicle_tui.ui.widgets.clear import ClearColumn, ClearRow, PlainGrid
from chronicle_tui.ui.widgets.scene.marks import Light, Marks
from chronicle_tui.ui.widgets.scene.piles import Piles
from chronicle_tui.ui.widgets.scene.plaque import Plaque, PlaqueLook
from chronicle_tui.ui.widgets.scene.site import SiteCard, SiteLook
from chronicle_tui.words.seats import short_name

NO_MARKS = Marks()


class Mat(ClearRow):
    def __init__(self, in_history: bool = False) -> None:
        super().__init__()
        self.in_history = in_history
        self.sites = {slot: SiteCard(id=f"slot-{slot}") for slot in SLOTS}
        self.plaque = Plaque()
        self.story = Story()  # for the names of those at the boards
        self.players: Boards = ()  # for a scene between games, which doesn't say

    def compose(self) -> ComposeResult:
        for region, slots in REGIONS.items():
            with PlainGrid(classes=f"region {region.lower()}"):
                yield Label(" ".join(region.upper()), classes="banner")
                yield from (self.sites[slot] for slot in slots)
                if region == "Cradle":
                    yield self.plaque

    def show(self, scene: Scene, marks: Marks = NO_MARKS, as_play_ended: bool = False) -> None:
        fates = {fate.slot: fate for fate in marks.fates}
        for slot, site, ruler in zip(SLOTS, scene.map, scene.rulers, strict=True):
            tokens = tuple(each for each in marks.tokens if each.slot == slot)
            look = SiteLook(
                slot,
                site,
                recorded=scene.mapped,
                tallied=scene.tallied and site.sure,
                ruler=ruler,
                crowned=slot in marks.crowned,
                fate=fates.get(slot),
                light=marks.light(slot),
                tokens=tokens,
                as_play_ended=as_play_ended,
            )
            self.sites[slot].show(look)
        oath_lit, boards_lit = (
            marks.light(spot) is not Light.OFF for spot in (Spot.GOAL, Spot.BOARDS)
        )
        names = tuple(Player(p.board, short_name(self.story, p.board)) for p in self.story.names)
        plaque = PlaqueLook(scene.ruleset, scene.oath, scene.citizens, oath_lit, boards_lit, names)
        # A box that came with nothing recorded may never have been asked for its Citizens.
        told = scene.mapped or bool(scene.citizens) or as_play_ended
        self.plaque.show(
            evolve(
                plaque,
                chancellor=scene.chancellor,
                players=scene.players or self.players,
                sides_known=told or not self.in_history,
            )
        )


class SceneView(ClearColumn):
    def __init__(self) -> None:
        super().__init__()
        self.mat, self.piles = Mat(), Piles()

    def compose(self) -> ComposeResult:
        yield from (self.mat, self.piles, self.piles.tally)

    def show(self, scene: Scene, marks: Marks = NO_MARKS) -> None:
        self.mat.show(scene, marks)
        self.piles.show(scene.piles, marks)

    def make_way(self, reason: str, needed: bool) -> None:
        """In a small window the piles shrink to one line. The mat needs no restyling for that."""
        if self.has_class(reason) != needed:
            self.set_class(needed, reason, update=False)
            self.app.stylesheet.update_nodes((self, self.piles, self.piles.tally))
