"""Telling the record one thing about the box, as the census and the box's tools do."""

from collections.abc import Sequence

from chronicle_tui.core.decisions import Decision, Key, Topic
from chronicle_tui.core.english import capital
from chronicle_tui.core.questions import Question
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.ui.flows.host import Host
from chronicle_tui.words.labels import topic_label


def _open(host: Host) -> dict[Key, Question]:
    host.session.campaign.ensure_writable()
    if not (questions := host.session.corrections(host.spoilers)):
        raise Refusal("First say how the game was won. Then anything can be corrected.")
    return {question.key: question for question in questions}


async def answer(
    host: Host, topic: Topic, slot: int = 0, news: Sequence[str] = ()
) -> Decision | None:
    from chronicle_tui.ui.dialogs.ask import Ask

    question, session = _open(host).get((topic, slot)), host.session
    if question is None:
        raise Refusal(f"{capital(topic.name)} can't be changed at this point.")
    title, scene = capital(topic_label(topic, slot)), session.scene(host.spoilers)
    return await host.ask(Ask(title, question, scene, session.why_not, news=news))


async def ask(host: Host, topic: Topic, slot: int = 0) -> None:
    if decision := await answer(host, topic, slot):
        doubts = host.decide(decision)
        host.tell("\n".join((f"Recorded {topic_label(topic, slot)}.", *doubts)), alarm=bool(doubts))


def between_games(host: Host) -> None:
    if host.session.begun:
        raise Refusal("That is done between games. Finish this Chronicle first.")
