"""Correcting the record."""

from collections.abc import Sequence
from functools import partial

from chronicle_tui.core.engine import topics
from chronicle_tui.core.engine.decisions import Decision, Key, Topic
from chronicle_tui.core.engine.questions import Question
from chronicle_tui.core.pieces.places import place_name
from chronicle_tui.core.pieces.terms import SLOTS, Refusal
from chronicle_tui.ui.flows import mend, writing
from chronicle_tui.ui.flows.host import Choices, Host, choose
from chronicle_tui.words.labels import capital, site_name, topic_label

ABOUT_A_SITE = (topics.SITE, topics.SITE_NAME, topics.SITE_RELICS)
# Once hands have begun a step, to change one of these would change the list under their ticks.
DECIDE_THE_MOVES = (topics.RULERS, topics.CROWN, topics.EMPTY, topics.BUILD, topics.SUIT)
GROUPS: dict[str, tuple[Topic, ...]] = {
    "The map: which sites are faceup, or what has yet to be asked": (
        topics.FACEUP, topics.RULERS, topics.CROWN, topics.EMPTY, topics.BUILD,
    ),
    "The boards and the oath": (topics.CITIZENS, topics.PLAYERS, topics.OATH, topics.CURRENT_OATH),
    "Advisers, discards and relics": (
        topics.ADVISERS, topics.FACEDOWN_ADVISERS, topics.SUIT, topics.DISCARDS,
        topics.RELICS, topics.LOSERS_RELICS, topics.RELIQUARY,
    ),
    "The deck, the Archive and the Dispossessed": (
        topics.ARCHIVE_COUNTS, topics.PILE_COUNTS, topics.IN_DECK, topics.IN_DISPOSSESSED,
        topics.DISPOSSESSED, topics.TRACKING, topics.DEALER,
    ),
}  # fmt: skip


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
    if host.session.midway and topic in DECIDE_THE_MOVES:
        await mend.menu(host)
    elif decision := await answer(host, topic, slot):
        doubts = host.decide(decision)
        host.tell("\n".join((f"Recorded {topic_label(topic, slot)}.", *doubts)), alarm=bool(doubts))


async def _group(host: Host, title: str, among: Sequence[Topic], slot: int = 0) -> None:
    there = [topic for topic in among if (topic, slot) in _open(host)]
    await choose(host, title, [(capital(t.name), partial(ask, topic=t, slot=slot)) for t in there])


def _site_title(host: Host, slot: int) -> str:
    there = host.session.scene(host.spoilers).map[slot - 1]
    return f"{capital(site_name(there))}, at {place_name(slot)}"


async def site(host: Host, slot: int) -> None:
    await _group(host, f"Correct: {_site_title(host, slot)}", ABOUT_A_SITE, slot)


async def _which_site(host: Host) -> None:
    await choose(
        host, "Which site?", [(_site_title(host, n), partial(site, slot=n)) for n in SLOTS]
    )


async def menu(host: Host) -> None:
    available = _open(host)
    choices: Choices = [("A site: its cards, name or relics", _which_site)]
    for title, among in GROUPS.items():
        if any((topic, 0) in available for topic in among):
            choices.append((title, partial(_group, title=title, among=among)))
    choices.append(("A game's story, title, date and players' names", writing.story))
    if host.session.begun or host.session.can_reopen:
        choices.insert(
            0, ("An earlier answer was wrong: a ruler, a card, the build, the suit…", mend.menu)
        )
    text = ["Where the box and the app disagree, the box is right."]
    await choose(host, "Correct the record", choices, text)


async def oath(host: Host) -> None:
    await ask(host, topics.OATH if host.session.step > 1 else topics.CURRENT_OATH)


async def dealer(host: Host) -> None:
    await ask(host, topics.DEALER)


async def tracking(host: Host) -> None:
    await ask(host, topics.TRACKING)
