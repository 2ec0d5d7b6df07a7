"""The room of New Foundations, as `ui/rooms.py` describes it. A step imports only its own."""

from collections.abc import Container, Sequence

from chronicle_tui.core import rounds
from chronicle_tui.core.decisions import Topic
from chronicle_tui.core.events import Page, one
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.play import ROUNDS
from chronicle_tui.core.view import Preview
from chronicle_tui.rulesets.foundations import order, topics
from chronicle_tui.rulesets.foundations.events import EmpireShaped
from chronicle_tui.ui.flows.host import Choices, Host
from chronicle_tui.ui.foundations import pictures
from chronicle_tui.ui.foundations.pictures import picture as picture
from chronicle_tui.ui.widgets.answers.answer import Answer
from chronicle_tui.ui.widgets.figure import Figure
from chronicle_tui.ui.widgets.scene.marks import Marks

ON_THE_MAP: Container[Topic] = (topics.SITES, topics.SITE, topics.KEPT, topics.BUILD)
SCREENS: Sequence[str] = (
    "end_of_game:EndOfGame", "sun:Legacies", "sun:Crown", "throne:Citizenship", "throne:Empire",
    "throne:Build", "throne:Relics", "throne:Score", "throne:Vow", "denizens:World",
    "denizens:Beacon", "stars:Stars",
)  # fmt: skip


def answers() -> Sequence[Answer]:
    from chronicle_tui.ui.foundations.answers.in_order import InOrder
    from chronicle_tui.ui.foundations.answers.pad import PadForm
    from chronicle_tui.ui.foundations.answers.rows import RowsPicker
    from chronicle_tui.ui.foundations.answers.sites import BuildAt, Slots
    from chronicle_tui.ui.foundations.answers.words import Words

    return RowsPicker(), InOrder(), PadForm(), Slots(), BuildAt(), Words()


def figures() -> Sequence[type[Figure]]:
    from chronicle_tui.ui.foundations.figures import FIGURES

    return FIGURES


def replayed(pages: Sequence[Page], step: int) -> tuple[Scene, Marks, Preview]:
    page, shaped = pages[step], one(pages[step].events, EmpireShaped)
    before = pages[step - 1].scene
    drawn = Preview(before if step in (order.SCORE, order.STARS) else page.scene, page.events)
    marks = Marks(fates=pictures.fates(shaped))
    return before if shaped else page.scene, marks, pictures.with_the_past(pages[:step], drawn)


async def who_won(host: Host) -> None:
    session = host.session
    game = session.campaign.shown(None, spoilers=False)
    world = game.ruleset.box.set_up(game.world, session.campaign.seats(game.number))
    host.tell(" ".join(each.how for each in rounds.in_round(world, ROUNDS).endings[1:]))


async def join(host: Host) -> None:
    from chronicle_tui.ui.foundations import tools

    await tools.points_so_far(host)


async def prepare(host: Host) -> None:
    from chronicle_tui.ui.foundations import tools

    await tools.prepare(host)


def tools() -> Choices:
    from chronicle_tui.ui.foundations import tools

    return [
        ("See the lineages, foundations, score pad and Atlas", tools.look),
        ("Set when an era ends", tools.era_end),
        ("Correct a legacy's goal or suit, or a site's relic slots", tools.read_a_card),
    ]
