"""The group's own words."""

import unicodedata
from typing import NamedTuple

from attrs import evolve

from chronicle_tui.campaigns.stories.edits import StoryEdit
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.dates import read_date
from chronicle_tui.text import MAX_NAME, MAX_NOTE, clean_name, clean_note
from chronicle_tui.ui.dialogs.menu import Menu
from chronicle_tui.ui.flows.host import Host


class Written(NamedTuple):
    """A chapter as it stands in the editor."""

    title: str = ""
    note: str = ""
    date: str = ""

    def too_long(self) -> str:
        for what, clean, text in (
            ("title", clean_name, self.title),
            ("story", clean_note, self.note),
        ):
            try:
                clean(text)
            except Refusal as refusal:
                return f"{refusal} The end of the {what} is not saved until you shorten it."
        return ""

    def fault(self) -> str:
        try:
            read_date(self.date)
        except Refusal as refusal:
            return str(refusal)
        return self.too_long()

    def cleaned(self, date_before: str = "") -> "Written":
        """As much of it as can be saved. A date that is half typed leaves the one before."""
        try:
            date = read_date(self.date)
        except Refusal:
            date = date_before
        title, note = (unicodedata.normalize("NFC", text) for text in (self.title, self.note))
        return Written(clean_name(title[:MAX_NAME]), clean_note(note[:MAX_NOTE]), date)


async def save(host: Host, number: int, typed: Written, draft: Written, edit: StoryEdit) -> None:
    """A draft is not saved until it is changed, so that it still follows corrections."""
    old = host.session.story(number)
    title, note, date = typed.cleaned(old.date)
    new = evolve(
        old,
        title="" if title == draft.title else title,
        note="" if note == draft.note else note,
        date=date,
    )
    if (new.title, new.note) != (old.title, old.note):
        new = evolve(new, written_of="")  # whoever writes now has seen the new facts
    if new != old:
        edit.type(host.session.campaign, number, new)
    if fault := typed.too_long():
        host.tell(fault, alarm=True)


async def story(host: Host, number: int | None = None) -> None:
    """Between games there are two that could be meant, so it asks."""
    now = host.session.number
    if number is None and not host.session.begun and now - 1 in host.session.campaign.numbers:
        games = [
            (f"Game {now - 1}, which is finished", now - 1),
            (f"Game {now}, which is yet to be chronicled", now),
        ]
        if chosen := await host.ask(Menu("The story of which game?", games)):
            host.routes.open_story(chosen)
    else:
        host.routes.open_story(number or now)
