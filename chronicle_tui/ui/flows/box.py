"""Between box and seed: the census, and checking that it all adds up."""

from functools import partial

from chronicle_tui.campaigns import checks
from chronicle_tui.campaigns.campaign import Campaign
from chronicle_tui.campaigns.session import owed_moves
from chronicle_tui.core.decisions import Decision, Topic
from chronicle_tui.core.english import capital
from chronicle_tui.core.oath.cards import Cards
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.census import Task
from chronicle_tui.storage.folder import Folder
from chronicle_tui.ui.dialogs.dialog import Page
from chronicle_tui.ui.dialogs.menu import Menu
from chronicle_tui.ui.flows import correct, saving, sheet
from chronicle_tui.ui.flows.host import Choices, Host, choose
from chronicle_tui.words.labels import topic_label

PILES = {topics.IN_DECK: "The world deck", topics.IN_DISPOSSESSED: "The Dispossessed"}
CHANGED = "was changed by something else. Close the campaign and open it again to read it."
CENSUS = (
    "One person looks through the box and names what the record lacks. The Archive and the "
    "relic deck follow by elimination. Enter saves each name or list, and Esc pauses."
)


def between_games(host: Host) -> None:
    if host.session.begun:
        raise Refusal("That is done between games. Finish this Chronicle first.")


async def census(host: Host) -> None:
    between_games(host)
    while left := host.session.census():
        choices = [(_task_label(task), task) for task in left]
        choices.append(
            ("A pile has more or fewer cards: correct its count", Task(topics.PILE_COUNTS))
        )
        task = await host.ask(Menu("Census", choices, [CENSUS]))
        if task is None:
            return
        if task.topic in PILES:
            await _name_pile(host, task.topic)
        else:
            await correct.ask(host, task.topic, task.slot)
        if host.session.campaign.unsaved:
            return
    counts = host.session.problems() or ["All the counts add up."]
    await host.ask(Page("Census complete", ["Every card is named, so a seed is exact.", *counts]))


def _task_label(task: Task) -> str:
    if task.topic is topics.MAPPED:
        return "Done: the whole map is recorded"
    what = PILES.get(task.topic) or capital(topic_label(task.topic, task.slot))
    return f"{what}: {task.unknown} to name" if task.unknown else what


async def _name_pile(host: Host, topic: Topic[Cards]) -> None:
    news: list[str] = []
    while (decision := await correct.answer(host, topic, news=news)) and decision.answer:
        doubts = host.decide(decision)
        left = next((task.unknown for task in host.session.census() if task.topic is topic), 0)
        if not left or host.session.campaign.unsaved:
            return
        first, *others = decision.answer
        noted = f"{len(decision.answer)} names are" if others else f"{first} is"
        news = [f"{noted} noted. {left} to go; Esc pauses.", *doubts]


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
    host.tell("\n".join(host.decide(Decision(topics.MEND, None))))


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
