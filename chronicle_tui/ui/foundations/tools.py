"""What a group tells the app between games."""

from attrs import evolve
from textual.app import ComposeResult
from textual.containers import Grid

from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.oath.cards import Kind
from chronicle_tui.core.oath.terms import Suit
from chronicle_tui.core.questions import Count, NameCards
from chronicle_tui.core.view import Preview
from chronicle_tui.rulesets.foundations import setup, topics
from chronicle_tui.rulesets.foundations.cards import CATALOGUE, Goal
from chronicle_tui.rulesets.foundations.words.labels import era_end_label, goal_label, reading_label
from chronicle_tui.rulesets.foundations.world import EndsBy, EraEnd, World, own
from chronicle_tui.ui.desk import SideScreen
from chronicle_tui.ui.dialogs.ask import Ask
from chronicle_tui.ui.dialogs.menu import Menu
from chronicle_tui.ui.flows.host import Host
from chronicle_tui.ui.foundations.answers.pad import PadForm
from chronicle_tui.ui.foundations.figures import Atlas, Foundations, Lineages, ScorePad


class Standings(SideScreen):
    DEFAULT_CSS = """
    Standings Grid { grid-size: 2; grid-rows: 2fr 1fr; grid-gutter: 1 2; padding: 1; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.figures = Lineages(), ScorePad(), Foundations(), Atlas()
        for figure in self.figures:
            figure.styles.width, figure.styles.margin = "100%", 0

    def body(self) -> ComposeResult:
        yield Grid(*self.figures)

    def draw(self) -> None:
        game = self.view.game()
        self.bar.entitle("The box", f"· as game {game.number} begins")
        for figure in self.figures:
            figure.show(Preview(game.world.scene()))

    def help(self) -> list[str]:
        return ["Legacies' goals and suits are as fans have read them. Ctrl+E corrects the rest."]


def _world(host: Host) -> World:
    return own(host.session.campaign.shown(None, spoilers=False).world)


async def look(host: Host) -> None:
    host.routes.look_at(Standings())


async def prepare(host: Host) -> None:
    """Whatever is skipped here is asked after the game."""
    session = host.session
    if session.campaign.read_only:
        return
    for topic in setup.to_ask(_world(host), session.campaign.seats(session.number)):
        asked = next(each for each in session.corrections(spoilers=False) if each.topic is topic)
        if told := await host.ask(Ask("The setup", asked, session.scene(False), session.why_not)):
            session.decide(told)
    host.routes.reload()


async def points_so_far(host: Host) -> None:
    session = host.session
    if session.number == 1:
        return
    asked = next(e for e in session.corrections(spoilers=False) if e.topic is topics.POINTS)
    dialog = Ask("The score pad", asked, session.scene(False), way=PadForm())
    if (told := await host.ask(dialog)) and any(told.answer):
        session.decide(told)
        host.routes.reload()


async def _number(host: Host, title: str, prompt: str, label: str, now: int | None) -> int | None:
    asked = Count(topics.POINTS, prompt, (label,), 999, default=() if now is None else (now,))
    told = await host.ask(Ask(title, asked, host.session.scene(False)))
    return told.answer[0] if told and told.answer else None


async def era_end(host: Host) -> None:
    now, title = _world(host).box.era_end, "When does an era end?"
    ways = [
        ("When somebody reaches a score", EndsBy.SCORE),
        ("After a number of games", EndsBy.GAMES),
        ("On a date: ask after each game", EndsBy.DATE),
    ]
    if (by := await host.ask(Menu(title, ways, [f"Now: {era_end_label(now).lower()}."]))) is None:
        return
    label = "points" if by is EndsBy.SCORE else "games"
    at = 0 if by is EndsBy.DATE else await _number(host, title, "How many?", label, None)
    if at is not None:
        host.decide(Decision(topics.ERA_END, EraEnd(by, at)))
        host.tell(f"An era now ends {era_end_label(EraEnd(by, at)).lower()}.")


async def read_a_card(host: Host) -> None:
    title, kinds = "What does the card say?", (Kind.LEGACY, Kind.SITE)
    which = NameCards(topics.SITE, "Which legacy or site?", CATALOGUE, kinds, most=1, default=())
    named = await host.ask(Ask(title, which, host.session.scene(False)))
    if not (named and named.answer):
        return
    read = _world(host).box.reading(named.answer[0])
    now = [f"We have {reading_label(read)}."]
    if read.goal is None:
        relics = await _number(host, title, "How many relic slots has it?", "slots", read.relics)
        if relics is None:
            return
        read = evolve(read, relics=relics)
    else:
        suit = await host.ask(Menu("Its suit", [(str(each), each) for each in Suit], now))
        goals = [(goal_label(evolve(read, goal=each, suit=suit)), each) for each in Goal]
        if not (suit and (goal := await host.ask(Menu("Its goal", goals, now)))):
            return
        read = evolve(read, goal=goal, suit=suit)
    host.decide(Decision(topics.READING, read))
    host.tell(f"This campaign now has {reading_label(read)}.")
