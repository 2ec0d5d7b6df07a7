"""Stories and answers that were replaced, to read and to restore."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Label, OptionList, Static

from chronicle_tui.campaigns.stories import versions
from chronicle_tui.core.english import capital
from chronicle_tui.history.stories import recalled_rows
from chronicle_tui.storage.kept import Cause, Kept
from chronicle_tui.text import one_line
from chronicle_tui.ui.desk import SideScreen
from chronicle_tui.ui.flows.host import Host
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.bars import rewrite
from chronicle_tui.ui.widgets.canvas import clipped
from chronicle_tui.words.labels import player_name

NOTHING = "Nothing has been replaced. Any story or answers that you replace will be kept here."
CAUSES = {
    Cause.CHANGE: "Replaced",
    Cause.TYPING: "Typed over",
    Cause.RENAME: "Before a rename",
    Cause.APPLY: "Replaced by a result file",
    Cause.UNDO: "Taken back by undo",
    Cause.IMPORT: "Left out by an import",
    Cause.SYNC: "From another laptop",
    Cause.RESTORE: "Replaced by an earlier version",
}


class Versions(SideScreen):
    BINDINGS = [
        Binding("r", "restore", "Restore", tooltip="Restore this version"),
        Binding("pagedown", "read_on(1)", show=False, tooltip="Read on", priority=True),
        Binding("pageup", "read_on(-1)", show=False, priority=True),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.list, self.caption = OptionList(compact=True), Label(classes="caption")
        self.words = Static()
        self.page = VerticalScroll(self.words, can_focus=False)
        self.versions: list[Kept] = []

    def body(self) -> ComposeResult:
        yield self.notice
        with Horizontal(id="finder"):
            yield Vertical(self.list, id="names")
            yield Vertical(self.caption, self.page, id="version")

    def on_mount(self) -> None:
        self.watch(self.list, "highlighted", self._show_page, init=False)

    def draw(self) -> None:
        chosen, self.versions = self.list.highlighted, self.view.versions()
        self.bar.entitle("Earlier versions", f"· {self.view.name}")
        self.list.set_options(map(_row, self.versions))
        self.list.highlighted = min(chosen or 0, len(self.versions) - 1) if self.versions else None
        self.set_focus(self.list)
        self._show_page()

    @property
    def version(self) -> Kept | None:
        return None if self.list.highlighted is None else self.versions[self.list.highlighted]

    def _show_page(self) -> None:
        kept = self.version
        self.caption.display = kept is not None
        if kept is None:
            rewrite(self.words, ink.plain(NOTHING))
            return
        cause = "Left at a pause" if kept.pause_note else CAUSES[kept.cause]
        rewrite(self.caption, ink.plain(f"{cause}, {_when(kept)}"))
        rows = versions.answer_rows(kept, self.view.spoilers)
        rewrite(self.words, _story(kept) if kept.is_words else ink.described(rows))
        self.page.scroll_home(animate=False)

    def action_read_on(self, pages: int) -> None:
        self.page.scroll_relative(y=pages * (self.page.size.height - 1), animate=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("restore", "read_on") or self.version is not None

    def action_restore(self) -> None:
        if self.version:
            self.start(partial(_restore, kept=self.version))

    def help(self) -> Sequence[str]:
        return [
            "Every story and set of answers that was replaced is kept for good, in the JSON "
            "export too. Restoring one keeps what it replaces, so nothing here can lose a word.",
            "Answers that may name a hidden card are shown only with spoilers.",
        ]


async def _restore(host: Host, kept: Kept) -> None:
    game = host.session.number
    versions.restore(host.session, kept)
    if kept.is_words:
        host.routes.reload()
    else:
        host.routes.go_on(game)
    host.tell(f"Restored the {kept.kind} of game {kept.game}.")


def _when(kept: Kept) -> str:
    return f"{datetime.fromisoformat(kept.when).astimezone():%Y-%m-%d %H:%M}"


def _row(kept: Kept) -> Content:
    title = ink.plain(f"Game {kept.game}: {kept.kind}", "bold")
    story = kept.story
    note = story.note or kept.pause_note
    words = story.title or note[:200] or ", ".join(each.name for each in story.names)
    glimpse = one_line(words) or story.date or CAUSES[kept.cause]
    return ink.lines((title, ink.plain(clipped(glimpse, 27), "$dim")))


def _story(kept: Kept) -> Content:
    story = kept.story
    names = ", ".join(player_name(story, player.board) for player in story.names)
    recalled = ((capital(what), said) for what, said in recalled_rows(story.recalled).items())
    facts = [row for row in (("Date", story.date), ("Names", names), *recalled) if row[1]]
    note = ink.plain(story.note or kept.pause_note)
    parts = (ink.plain(story.title, "bold"), ink.described(facts), note)
    return Content("\n\n").join(part for part in parts if part)
