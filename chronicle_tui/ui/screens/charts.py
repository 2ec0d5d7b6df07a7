"""The charts. They are drawn from games that have passed the gate, so none gives a secret away."""

from collections import Counter
from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Horizontal, Vertical, VerticalScroll
from textual.widgets import Label, Static, TabbedContent, TabPane

from chronicle_tui.art.colours import FILL, GOLD
from chronicle_tui.core.english import plural
from chronicle_tui.core.oath.sites import Map
from chronicle_tui.core.oath.terms import Oath, Suit
from chronicle_tui.history.eras import Standings, standings
from chronicle_tui.history.people import people, wins_by_way
from chronicle_tui.history.timeline import (
    Entry,
    Sighting,
    counted,
    endings,
    played,
    sightings,
    stacks,
)
from chronicle_tui.history.wording import way_name
from chronicle_tui.ui.desk import SideScreen
from chronicle_tui.ui.theme import BOARD_SIGN, STONE
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.answers.answer import number_keys
from chronicle_tui.ui.widgets.charts import (
    Bar,
    BarChart,
    Bars,
    ColumnChart,
    Columns,
    Lane,
    LaneChart,
    Lanes,
    Span,
)

TABS = ("Suits", "Wins", "Oaths", "Sites", "Points")
UNKNOWN = "? not recorded"
OATH_COLOURS = dict(zip(Oath, (GOLD, "#62b586", "#5f97dc", "#a67fe0"), strict=True))


def _span(entries: Sequence[Entry]) -> Span:
    return counted(entries)[0].number, entries[-1].number


def lanes(entries: Sequence[Entry], each: Sequence[Lane]) -> Lanes:
    return Lanes(_span(entries), frozenset(game.number for game in counted(entries)), tuple(each))


def _in_play(entry: Entry) -> Map:
    """Where a setup lays out sites and turns edifices, only the end of play shows them."""
    account = entry.after.account if entry.after else None
    return account.ended.map if account and account.stored is not None else entry.game.world.map


def life_lane(label: str, seen: Sequence[Sighting], entries: Sequence[Entry]) -> Lane:
    ruins = {(e.number, site.name) for e in entries for site in _in_play(e) if site.ruin}

    def mark(sighting: Sighting) -> tuple[int, str, str]:
        if (sighting.game, sighting.site) in ruins:
            return sighting.game, "▒", FILL[Suit.HEARTH]
        return sighting.game, "█" if sighting.at_start else "░", OATH_COLOURS[Oath.PEOPLE]

    return Lane(label, tuple(map(mark, seen)))


class Charts(SideScreen):
    BINDINGS = [
        Binding("right", "turn(1)", "Next chart", priority=True),
        Binding("left", "turn(-1)", "The chart before", show=False, priority=True),
        *number_keys("That chart")[: len(TABS)],
    ]

    def __init__(self) -> None:
        super().__init__()
        self.suits = {suit: ColumnChart() for suit in Suit}
        self.by_player, self.by_way, self.oath_counts = BarChart(), BarChart(), BarChart()
        self.by_board, self.era, self.last_era = BarChart(), BarChart(), BarChart()
        self.eras, self.tabs = Static(id="eras"), len(TABS)
        self.oaths, self.sites = LaneChart(), LaneChart()
        self.suits_title, self.sites_title = Label(classes="caption"), Label(classes="caption")

    def body(self) -> ComposeResult:
        yield self.notice
        with TabbedContent():
            with TabPane("1 Suits", id="chart-1"):
                yield self.suits_title
                yield Grid(*self.suits.values(), id="suits")
            with TabPane("2 Wins", id="chart-2"):
                yield Vertical(Horizontal(self.by_player, self.by_board), self.by_way)
            with TabPane("3 Oaths", id="chart-3"):
                yield Label("The oath of each game", classes="caption")
                yield Vertical(self.oaths, self.oath_counts)
            with TabPane("4 Sites", id="chart-4"):
                yield self.sites_title
                yield VerticalScroll(self.sites, id="lives")
            with TabPane("5 Points", id="chart-5"):
                yield Vertical(self.era, self.last_era, self.eras)

    def draw(self) -> None:
        self.bar.entitle("Charts", f"· {self.view.name}")
        entries, _ = self.view.timeline()
        self._draw_suits(entries)
        self._draw_wins(entries)
        self._draw_oaths(entries)
        self._draw_sites(entries)
        self._draw_points(standings(entries))

    def _draw_points(self, eras: Sequence[Standings]) -> None:
        tabs = self.query_one(TabbedContent)
        self.tabs = len(TABS) - (not eras)
        (tabs.show_tab if eras else tabs.hide_tab)("chart-5")
        self.last_era.display = len(eras) > 1
        for chart, era in zip((self.era, self.last_era), reversed(eras), strict=False):
            bars = tuple(Bar(name, n, FILL[board]) for board, name, n in era.rows)
            chart.show(Bars(era.title, bars, "No game of this era has been scored yet."))
        over = (f"{era.title}. {era.result}" for era in reversed(eras) if era.result)
        self.eras.update(ink.lines(map(ink.plain, over)))

    def _draw_suits(self, entries: Sequence[Entry]) -> None:
        """The suits in the world would show what was removed, so the Archive stands in for them."""
        worlds = [entry.game.world for entry in entries]
        in_world = self.view.spoilers and not any(world.table_deals for world in worlds)
        counts = stacks(entries)
        if in_world:
            counts = {each.game: each.catalogue.by_suit(each.denizens) for each in worlds}
        top = max((max(count.values(), default=0) for count in counts.values()), default=0)
        title = worlds[-1].scene().stacks.title
        what = "Denizens in the world" if in_world else f"Denizens left in the {title}"
        self.suits_title.update(f"{what}, as each game began")
        for suit, chart in self.suits.items():
            column = tuple((game, count[suit]) for game, count in counts.items())
            chart.show(Columns(suit, _span(entries), column, top))

    def _draw_wins(self, entries: Sequence[Entry]) -> None:
        outcomes = [ending.outcome for ending in endings(entries)]
        bars = [Bar(p.name, len(p.wins), GOLD) for p in people(entries)]
        if nameless := sum(not o.story.name(o.winner) for o in outcomes):
            bars.append(Bar("? no name given", nameless, STONE))
        self.by_player.show(Bars("Wins by person", tuple(bars)))
        seats = Counter(outcome.winner for outcome in outcomes).most_common()
        bars = [
            Bar(f"{BOARD_SIGN} {b}", n, FILL[b]) if b else Bar(UNKNOWN, n, STONE) for b, n in seats
        ]
        self.by_board.show(Bars("Wins by board", tuple(bars)))
        bars = [Bar(way_name(ways), n, GOLD) for ways, n in wins_by_way(entries).most_common()]
        self.by_way.show(Bars(f"Wins by way, in {plural(len(outcomes), 'game')}", tuple(bars)))

    def _draw_oaths(self, entries: Sequence[Entry]) -> None:
        line = counted(entries)
        games = {oath: [each.number for each in line if each.oath is oath] for oath in Oath}
        each = [Lane(o, tuple((n, "█", OATH_COLOURS[o]) for n in games[o])) for o in Oath]
        self.oaths.show(lanes(entries, each))
        sworn = Counter(each.oath for each in played(entries))
        bars = tuple(Bar(oath, sworn[oath], OATH_COLOURS[oath]) for oath in Oath)
        self.oath_counts.show(Bars("Games played under each oath", bars))

    def _draw_sites(self, entries: Sequence[Entry]) -> None:
        lives = {
            name: seen
            for name, seen in sightings(entries).items()
            if name in seen[0].catalogue.sites
        }
        stores = any(site.is_absent for e in entries for site in e.game.world.map)
        key = (
            "█ kept  ░ from the Atlas" if stores else "█ faceup from the start  ░ revealed in play"
        )
        self.sites_title.update(f"Each site's life:  {key}  ▒ with a ruin")
        self.sites.styles.min_height = len(lives) + 1
        self.sites.show(
            lanes(entries, [life_lane(name, seen, entries) for name, seen in lives.items()])
        )

    def help(self) -> Sequence[str]:
        return [
            "The suits in the world would give away the cards removed, so the chart shows what is "
            "left to draw. With spoilers on, and the app dealing, it shows the world's.",
            "A question mark stands for whatever the record doesn't know. A site that nobody named "
            "has no line.",
        ]

    def on_tabbed_content_tab_activated(self, event: TabbedContent.TabActivated) -> None:
        self.set_focus(self.query_one("#lives" if event.pane.id == "chart-4" else "Tabs"))

    def action_number(self, number: int) -> None:
        if number <= self.tabs:
            self.query_one(TabbedContent).active = f"chart-{number}"

    def action_turn(self, step: int) -> None:
        now = int(self.query_one(TabbedContent).active.removeprefix("chart-"))
        self.action_number((now - 1 + step) % self.tabs + 1)
