"""When a save fails: nothing leaves memory without the user's word."""

from contextlib import suppress
from pathlib import Path

from chronicle_tui.core.english import games_label
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.storage.library import Library
from chronicle_tui.text import typed_path
from chronicle_tui.ui.dialogs.dialog import Page
from chronicle_tui.ui.dialogs.menu import Menu
from chronicle_tui.ui.flows.host import Host

RETRY, MERGE, ELSEWHERE, GIVE_UP = "retry", "merge", "elsewhere", "give up"


async def offer(host: Host, giving_up: str = "Go on without saving for now") -> bool:
    """Returns whether the user chose to give up."""
    campaign = host.session.campaign
    choices = [
        ("Save in another folder, and go on there", ELSEWHERE),
        (giving_up, GIVE_UP),
    ]
    while campaign.unsaved:
        text = [
            campaign.unsaved,
            "Everything is still here on screen. The disk has the last good save.",
        ]
        first = ("Merge the two", MERGE) if campaign.changed_outside else ("Try again", RETRY)
        chosen = await host.ask(Menu("Not saved", [first, *choices], text))
        if chosen == MERGE:
            campaign.save_beside()
            host.open_campaign(campaign.folder)
            return False
        if chosen == RETRY:
            with suppress(Refusal):  # the next menu says why
                campaign.flush()
        elif chosen == ELSEWHERE:
            await _elsewhere(host)
        else:
            return chosen == GIVE_UP
    host.routes.reload()
    host.tell(f"Saved in {campaign.folder.path}")
    return False


async def _elsewhere(host: Host) -> None:
    from chronicle_tui.ui.dialogs.form import Form

    def save(folder: str) -> list[int]:
        return host.session.campaign.save_elsewhere(Library(typed_path(folder)))

    text = ["Later, `chronicle --saves FOLDER` opens it there."]
    fields = {"Folder": str(Path.home() / "chronicle")}
    if unread := await host.ask(Form("Save elsewhere", fields, save, text)):
        lacks = f"The new folder lacks {games_label(unread)}, which could not be read."
        await host.ask(Page("Saved, but not whole", [lacks, "The old folder was left as it is."]))


async def may_leave(host: Host) -> bool:
    if not host.is_open:
        return True
    host.session.drafts.keep()
    if not host.session.campaign.unsaved:
        return True
    return await offer(host, "Leave anyway, and lose what is not saved")


async def close(host: Host) -> None:
    if await may_leave(host):
        host.routes.go_to_list()
