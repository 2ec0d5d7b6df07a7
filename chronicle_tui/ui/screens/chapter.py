"""A game's chapter: its ceremony, and the group's own words, which are saved as they are typed."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, HorizontalGroup, Vertical, VerticalScroll
from textual.widget import Widget
from textual.widgets import Label, Static

from chronicle_tui.campaigns.campaign_view import CampaignView
from chronicle_tui.campaigns.stories.edits import StoryEdit
from chronicle_tui.core.game import Game, Story
from chronicle_tui.history import chronicler
from chronicle_tui.ui.flows import people, writing
from chronicle_tui.ui.flows.writing import Written
from chronicle_tui.ui.screen import FullScreen
from chronicle_tui.ui.widgets import ink
from chronicle_tui.ui.widgets.bars import Keys, TitleBar, rewrite
from chronicle_tui.ui.widgets.buttons import key_button, relabel
from chronicle_tui.ui.widgets.editor import Editor
from chronicle_tui.ui.widgets.fields import Field
from chronicle_tui.ui.widgets.scene.mat import Mat
from chronicle_tui.ui.widgets.throne import Coronation, Throne
from chronicle_tui.words import changes
from chronicle_tui.words.labels import outcome_line
from chronicle_tui.words.seats import with_names

NOTHING_YET = "Notes on this game. When its Chronicle is done, a draft can be added to them."


class ChapterScreen(FullScreen[CampaignView]):
    BINDINGS = [
        Binding("tab", "field(1)", "The next field: title, story, date", show=False),
        Binding("shift+tab", "field(-1)", show=False),
        Binding("ctrl+r", "add_draft", show=False, tooltip="Add the app's draft to the story"),
        Binding("ctrl+n", "names", show=False, tooltip="Say who sat where in this game"),
    ]
    number: int

    def __init__(self, bar: TitleBar | None = None) -> None:
        super().__init__(bar)
        self.throne, self.rows, self.mat = Throne(), Static(), Mat()
        self.prompt = Label(id="prompt")
        self.heading = Field(placeholder="A title", compact=True, id="title", select_on_focus=False)
        self.date = Field(placeholder="The date", compact=True, id="date")
        self.editor = Editor("", "")
        self.editor.add_class("prose")
        self.new_draft = Static()
        self.redraft = VerticalScroll(self.new_draft, id="redraft", can_focus=False)
        self.stop = key_button("Esc", "Done", "screen.stop_writing", primary=True)
        self.add_draft = key_button("^r", "Add the draft", "screen.add_draft")
        self.names = key_button("^n", "Seats", "screen.names")
        self.saved = self.draft = Written()
        self.invitation, self.edit = "", StoryEdit()

    def body(self) -> ComposeResult:
        with Vertical(id="room"):
            with Vertical(id="pageant"):
                yield Horizontal(
                    self.throne, VerticalScroll(self.rows, can_focus=False), id="ceremony"
                )
                yield self.mat
            with Vertical(id="desk"):
                yield from (self.notice, self.prompt)
                yield HorizontalGroup(self.heading, self.date, id="heading")
                yield Horizontal(self.editor, self.redraft, id="pages")
                yield HorizontalGroup(*self.buttons(), id="buttons")

    def buttons(self) -> ComposeResult:
        yield from (self.stop, self.names, self.add_draft)

    def draw(self) -> None:
        view, number = self.view, self.number
        played = number + 1 in view.numbers
        game, written = view.game(number + 1 if played else number), view.story(number)
        self.bar.entitle(f"Game {number}", f"· {view.name}")
        self.mat.story = written
        self.mat.show(game.world.scene())
        winner = game.previous.winner if played else None
        self.throne.show(Coronation(winner, game.world.oath, game.world.site(1).name))
        self.redraft.display = False
        if played:
            self._tell_of(game)
        else:
            self.draft, self.editor.placeholder = Written(), NOTHING_YET
            rewrite(self.rows, ink.heading(f"Game {number} has not been chronicled yet"))
        self._load(
            Written(
                written.title or self.draft.title, written.note or self.draft.note, written.date
            )
        )
        self.editor.read_only = self.heading.disabled = self.date.disabled = view.read_only
        self.invitation = self.invite(game)
        self._say_what_next()

    def on_mount(self) -> None:
        self.watch(self, "focused", self._say_what_next, init=False)

    def _say_what_next(self) -> None:
        says: dict[Widget | None, str] = {
            self.heading: "The title of game {}. Enter goes on to its story.",
            self.editor: "The story of game {}, saved as you type. Shift+Tab: its title.",
            self.date: "The date of game {}. Tab goes on to its title.",
        }
        said = says[self.focused].format(self.number) if self.focused in says else self.invitation
        rewrite(self.prompt, ink.plain(said))
        self.query_one(Keys).visible = self.focused is None  # its keys would only be typed

    def _tell_of(self, after: Game) -> None:
        entries, _ = self.view.timeline()
        draft = chronicler.draft(entries, self.number)
        self.draft, self.editor.placeholder = (
            Written(draft.title, draft.text),
            "Left empty, the draft stands.",
        )
        if outdated := changes.no_longer_so(after):
            said = with_names(f"No longer so: {' '.join(outdated)}", after.previous)
            beside = (
                ink.plain(said, "$bad"),
                ink.heading(f"The new draft, which Ctrl+R takes: {draft.title}"),
                ink.plain(draft.text),
            )
            rewrite(self.new_draft, ink.lines(beside))
            self.redraft.display = True
        undated = evolve(after.previous, story=Story(names=after.previous.story.names))
        won = ink.plain(outcome_line(self.number, undated), "bold")
        rewrite(
            self.rows, ink.lines((won, ink.described(chronicler.ceremony(entries, self.number))))
        )

    def invite(self, game: Game) -> str:
        return f"The story of game {self.number}"

    def _load(self, written: Written) -> None:
        """What is being typed is left alone, unless the record says something else."""
        if written != self.saved.cleaned() or not self.editor.text:
            self.saved = written
            self.heading.value, self.editor.text, self.date.value = written
        self._offer_draft()

    @property
    def typed(self) -> Written:
        return Written(self.heading.value, self.editor.text, self.date.value)

    def _changed(self) -> None:
        if self.typed != self.saved:
            self.saved = self.typed
            self.start(
                partial(
                    writing.save,
                    number=self.number,
                    typed=self.typed,
                    draft=self.draft,
                    edit=self.edit,
                )
            )
            self._offer_draft()

    def _offer_draft(self) -> None:
        opening = self.draft.note.partition("\n")[0][:40]
        self.add_draft.display = opening not in self.editor.text or self.redraft.display
        relabel(self.add_draft, "^r", "New draft" if self.redraft.display else "Add the draft")

    def on_text_area_changed(self) -> None:
        self._changed()

    def on_input_changed(self) -> None:
        self._changed()

    def on_input_submitted(self) -> None:
        self._go_to(self.editor)

    def _go_to(self, field: Widget) -> None:
        """Typing replaces a drafted title, and starts a new paragraph after a drafted story."""
        self.set_focus(field)
        if field is self.heading and self.heading.value == self.draft.title:
            self.heading.select_all()
        elif field is self.heading:
            self.heading.action_end()
        elif field is self.editor:
            if (
                self.editor.text
                and self.editor.text == self.draft.note
                and not self.editor.read_only
            ):
                self.editor.insert("\n\n", self.editor.document.end)
            self.editor.move_cursor(self.editor.document.end)
            self.call_after_refresh(self.editor.scroll_cursor_visible)

    def action_write(self) -> None:
        self._go_to(self.editor)

    def action_field(self, step: int) -> None:
        fields: list[Widget] = [
            each for each in (self.heading, self.editor, self.date) if not each.disabled
        ]
        here = fields.index(self.focused) if self.focused in fields else -1
        self._go_to(fields[(here + step) % len(fields)])

    def may_stop(self) -> bool:
        """Whatever can't be saved as it stands is said, and stays on screen."""
        if fault := self.typed.fault():
            self.tell(fault, alarm=True)
        return not fault

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "add_draft" or self.add_draft.display

    def action_add_draft(self) -> None:
        gap, end = "\n\n" if self.editor.text.strip() else "", self.editor.document.end
        if self.editor.read_only:
            return
        if self.redraft.display:
            self.editor.replace(self.draft.note, (0, 0), end)
            self.redraft.display = False
            self.invitation = self.invite(self.view.game(self.number + 1))
            self.tell("The old story is kept under Earlier versions, in the menu.", alarm=False)
        else:
            self.editor.insert(gap + self.draft.note, end)
        self.set_focus(self.editor)  # so that Ctrl+Z takes back this, and not an answer

    def action_names(self) -> None:
        self.start(partial(people.seat, number=self.number))

    def help(self) -> Sequence[str]:
        return [
            "The app drafts each game's story from what it knows. Change it, add to it or write "
            "your own: it goes into the history and the book.",
            "A draft that nobody has changed follows any later correction. Enter starts a new "
            "line, Tab goes to the date and the title, and Ctrl+Z takes back typing.",
        ]


class Writing(ChapterScreen):
    """Any game's chapter, at any time."""

    BINDINGS = [Binding("escape", "stop_writing", "Done", show=False)]

    def __init__(self, number: int) -> None:
        super().__init__()
        self.number = number

    def draw(self) -> None:
        super().draw()
        if self.focused is None:
            self.action_write()

    def action_stop_writing(self) -> None:
        if self.may_stop():
            self.action_back()
