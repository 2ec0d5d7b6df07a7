"""The first screen: the campaigns, and the ways to start one."""

from collections.abc import Callable
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from chronicle_tui.core.pieces.terms import Refusal, Suit
from chronicle_tui.storage.library import Library, Summary
from chronicle_tui.storage.location import samples_folder
from chronicle_tui.text import printable
from chronicle_tui.ui.base import BaseScreen
from chronicle_tui.ui.style import (
    BAD,
    BLANK,
    HEADING,
    KEY,
    QUIET,
    WARN,
    Lines,
    fit,
    heading,
    paint,
    prose,
)
from chronicle_tui.ui.widgets.keybar import Hint
from chronicle_tui.ui.widgets.sheet import Sheet
from chronicle_tui.words.labels import winner_name

BANNER = (
    "█▀▀ █ █ █▀█ █▀█ █▄ █ █ █▀▀ █   █▀▀",
    "█   █▀█ █▀▄ █ █ █ ▀█ █ █   █   █▀ ",
    "▀▀▀ ▀ ▀ ▀ ▀ ▀▀▀ ▀  ▀ ▀ ▀▀▀ ▀▀▀ ▀▀▀",
)
STARTS = (
    ("n", "new_box", "A new box", "the first game of a campaign"),
    ("m", "mid_campaign", "A box in mid-campaign", "nothing recorded so far"),
    ("s", "import_seeds", "A seed or an export", "paste it, or name its file"),
    ("t", "demo", "Try the demo", "Enter walks all eight steps"),
)


class Campaigns(BaseScreen):
    BINDINGS = [
        *(
            Binding(key, f"start('{flow}')", show=False, tooltip=f"Start: {title}")
            for key, flow, title, _ in STARTS
        ),
        Binding("r", "manage('rename')", "Rename", tooltip="Rename this campaign"),
        Binding("d", "manage('duplicate')", "Duplicate", tooltip="Duplicate this campaign"),
        Binding(
            "backspace,delete",
            "manage('delete')",
            "Delete",
            tooltip="Move this campaign to the trash",
        ),
        Binding("u", "start('trash')", "Trash", tooltip="Restore a campaign from the trash"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.list, self.intro = OptionList(id="campaigns"), Sheet(self._intro, id="intro")
        self.rows: dict[str, Callable[[], object]] = {}
        self.trouble = ""

    def body(self) -> ComposeResult:
        yield from (self.intro, self.list)

    def heading(self) -> Content:
        return Content.assemble(
            ("Chronicle", "bold"), ("  the end of a game of Oath, step by step", QUIET)
        )

    def _intro(self, width: int) -> Lines:
        banner = [Content.styled(line.center(min(width, 118)), "$text-accent") for line in BANNER]
        wheel = " · ".join(Suit).center(min(width, 118))
        room = self.app.size.height - len(self.summaries) >= 19
        top = [BLANK, *banner, paint(wheel, QUIET), BLANK] if room else [BLANK]
        return [*top, *prose([self.trouble] * bool(self.trouble), width, BAD)]

    def load(self) -> None:
        try:
            self.summaries, self.trouble = self.chronicle.library.summaries(), ""
        except (Refusal, OSError) as error:
            self.summaries, self.trouble = [], printable(str(error))
        self.samples = sorted(Library(samples_folder()).summaries(), key=lambda each: each.name)
        self.list.highlighted = None

    def draw(self) -> None:
        app, width, at = self.chronicle, min(self.app.size.width - 3, 118), self.list.highlighted
        options: list[Option] = []
        self.rows = {}

        def add(line: Content, run: Callable[[], object] | None = None) -> None:
            options.append(Option(line, id=str(len(options)), disabled=run is None))
            self.rows |= {str(len(options) - 1): run} if run else {}

        if self.summaries:
            add(
                _columns(width, "Your campaigns", "Game", "Oath", "Last winner", "Date").stylize(
                    HEADING
                )
            )
            for each in self.summaries:
                add(_row(each, width), partial(app.open, each.folder))
            add(BLANK)
        add(heading("Start a campaign"))
        for key, flow, title, detail in STARTS:
            add(
                Content.assemble((f" {key} ", KEY), title.ljust(25), (detail, QUIET)),
                partial(self.action_start, flow),
            )
        if self.samples:
            add(BLANK)
            add(heading("Browse a sample"))
        for each in self.samples:
            add(_row(each, width), partial(app.open, each.folder))
        self.list.set_options(options)
        self.list.highlighted = at if at is not None and str(at) in self.rows else 1
        self.intro.show(self._intro)

    @property
    def chosen(self) -> Summary | None:
        at = (self.list.highlighted or 0) - 1
        return self.summaries[at] if 0 <= at < len(self.summaries) else None

    def hints(self) -> list[Hint]:
        return [("⏎", "Open", "enter"), *(hint for hint in super().hints() if hint[2] != "delete")]

    def help(self) -> list[str]:
        return [
            "When a game of Oath ends, its winner rewrites the world in eight steps. This app says "
            "what is legal, tells hands what to move, and keeps the story.",
            "Start a campaign for your box, and open it when a game ends. No card needs a name.",
            "It is an unofficial fan tool for the base game.",
            f"Campaigns are saved in {printable(str(self.chronicle.library.path))}",
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "manage" or self.chosen is not None

    def on_option_list_option_highlighted(self) -> None:
        self.draw_keys()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_active and event.option_id in self.rows:
            self.chronicle.attempt(self.rows[event.option_id])

    def on_paste(self, event: events.Paste) -> None:
        from chronicle_tui.ui.flows import start

        start.import_seeds(self.chronicle, event.text)

    def action_start(self, flow: str) -> None:
        from chronicle_tui.ui.flows import start

        self.chronicle.attempt(lambda: getattr(start, flow)(self.chronicle))

    def action_manage(self, flow: str) -> None:
        from chronicle_tui.ui.flows import start

        self.chronicle.attempt(lambda: getattr(start, flow)(self.chronicle, self.chosen))


def _columns(
    width: int, name: Content | str, game: str, oath: str, winner: str, date: str
) -> Content:
    spare = width - 31
    cells = (
        fit(name, spare * 3 // 5),
        fit(game, 4),
        fit(oath, 10),
        fit(paint(winner), spare * 2 // 5),
    )
    return Content(" ").join((*cells, Content(date)))


def _row(each: Summary, width: int) -> Content:
    if each.damage:
        return Content.assemble(
            fit(f" {each.name}", width // 2), (" can't be opened: Enter says why", BAD)
        )
    name = Content(f" {each.name}")
    if each.unfinished:
        name = name.truncate((width - 31) * 3 // 5 - 13, ellipsis=True) + Content.styled(
            " (unfinished)", WARN
        )
    return _columns(
        width, name, f"{each.game:>3}", str(each.oath), winner_name(each.last), each.last.story.date
    )
