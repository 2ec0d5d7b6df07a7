"""Between box and seed: the checklist, the census, and how the group deals."""

from chronicle_tui.core.decisions import Topic
from chronicle_tui.core.english import capital
from chronicle_tui.core.oath.cards import Cards
from chronicle_tui.rulesets.base import topics
from chronicle_tui.rulesets.base.box_list import checklist
from chronicle_tui.rulesets.base.census import Task, tasks
from chronicle_tui.rulesets.base.world import own
from chronicle_tui.ui.base.box_list import BoxList
from chronicle_tui.ui.dialogs.dialog import Confirmation, Page
from chronicle_tui.ui.dialogs.menu import Menu
from chronicle_tui.ui.flows import correct
from chronicle_tui.ui.flows.correct import between_games
from chronicle_tui.ui.flows.host import Host
from chronicle_tui.words.labels import topic_label

PILES = {topics.IN_DECK: "The world deck", topics.IN_DISPOSSESSED: "The Dispossessed"}
CENSUS = (
    "One person looks through the box and names what the record lacks. The Archive and the "
    "relic deck follow by elimination. Enter saves each name or list, and Esc pauses."
)


async def box_list(host: Host) -> None:

    between_games(host)
    text = ["The checklist names every hidden card, so it is best followed by one person."]
    if host.spoilers or await host.ask(
        Confirmation("Build this world from a box", text, "Show it")
    ):
        campaign, host.session.peeked = host.session.campaign, True
        game = campaign.shown(None, spoilers=True)
        host.routes.look_at(BoxList(game, checklist(own(game.world), campaign.chance(game.number))))


async def census(host: Host) -> None:
    between_games(host)
    while left := _left(host):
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
        left = next((task.unknown for task in _left(host) if task.topic is topic), 0)
        if not left or host.session.campaign.unsaved:
            return
        first, *others = decision.answer
        noted = f"{len(decision.answer)} names are" if others else f"{first} is"
        news = [f"{noted} noted. {left} to go; Esc pauses.", *doubts]


def _left(host: Host) -> list[Task]:
    return list(tasks(own(host.session.game.world)))


async def dealer(host: Host) -> None:
    await correct.ask(host, topics.DEALER)


async def tracking(host: Host) -> None:
    await correct.ask(host, topics.TRACKING)
