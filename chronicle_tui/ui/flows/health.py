"""Checking that a campaign's save is sound, and that its counts add up."""

from functools import partial

from chronicle_tui.campaigns import checks
from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import owed_moves
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.storage.folder import Folder
from chronicle_tui.ui.dialogs.dialog import Page
from chronicle_tui.ui.flows import saving, sheet
from chronicle_tui.ui.flows.host import Choices, Host, choose

CHANGED = "was changed by something else. Close the campaign and open it again to read it."


async def check(host: Host) -> None:
    await report(host, host.session.campaign.folder)


async def report(host: Host, folder: Folder) -> None:
    found = checks.check(folder)
    text = [f"{damage} {checks.way_out(folder, damage)}" for damage in found.damage]
    if host.is_open:
        text += (f"{file} {CHANGED}" for file in folder.changed_outside())
    text += (*found.counts, *([owed_moves.summary(found.owed)] if found.owed else []))
    choices: Choices = []
    if found.only_conflicts:
        settle = "Merge what can be merged, and set the copies aside"
        choices.append((settle, partial(_restore, folder=folder)))
    elif found.restorable:
        choices.append(
            (
                "Restore the last good copies. Damaged files are kept",
                partial(_restore, folder=folder),
            )
        )
    if found.damage and not host.is_open:
        choices.append(("Read the games that are whole", partial(_browse, folder=folder)))
    if found.mendable and host.is_open and not host.session.begun:
        choices.append(("Mend the duplicate and missing cards", _mend))
    if host.is_open and host.session.problems():
        choices.append(
            ("Correct the record, on the sheet", partial(sheet.open_sheet, at=sheet.BOX))
        )
    if choices:
        await choose(host, "Check", choices, text)
    else:
        await host.ask(Page("Check", text or ["The save is sound, and every count adds up."]))


async def _mend(host: Host) -> None:
    assert host.session.ruleset.dealing is not None
    host.tell("\n".join(host.decide(host.session.ruleset.dealing.MEND)))


async def _restore(host: Host, folder: Folder) -> None:
    if not await saving.may_leave(host):  # the campaign is read afresh
        return
    if host.is_open and host.session.campaign.folder is not folder:
        return  # it has just been saved elsewhere
    try:
        done = list(checks.restore(folder))
    finally:
        if not host.is_open:
            folder.unlock()
    host.open_campaign(folder)
    host.tell("\n".join(done))


async def _browse(host: Host, folder: Folder) -> None:
    campaign = Campaign.to_browse(folder)
    if not campaign.timeline(spoilers=False)[0]:
        raise Refusal("No game of this campaign can be read.")
    host.browse(campaign)
