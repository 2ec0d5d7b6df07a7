"""The base game's room, as `ui/rooms.py` describes it. Little is imported until it is needed."""

from collections.abc import Container, Sequence

from attrs import evolve

from chronicle_tui.core.decisions import Decision, Topic
from chronicle_tui.core.events import Page, one
from chronicle_tui.core.oath.places import Place
from chronicle_tui.core.oath.scene import Scene
from chronicle_tui.core.oath.terms import Suit
from chronicle_tui.core.view import Preview
from chronicle_tui.rulesets.base import order, topics
from chronicle_tui.rulesets.base.answers import MapTold
from chronicle_tui.rulesets.base.events import MapCleaned
from chronicle_tui.rulesets.base.pages import scene_before
from chronicle_tui.ui.flows.host import Choices, Host
from chronicle_tui.ui.widgets.answers.answer import Answer
from chronicle_tui.ui.widgets.figure import Figure
from chronicle_tui.ui.widgets.scene.marks import Marks

ON_THE_MAP: Container[Topic] = (
    topics.WHOLE_MAP, topics.MAP_CARDS, topics.SITE, topics.BUILD, topics.BEASTS,
)  # fmt: skip
SCREENS: Sequence[str] = (
    "s0_end_of_game:EndOfGame", "s1_vow_oath:VowAnOath", "s2_offer_citizenship:OfferCitizenship",
    "s3_clean_up_map:CleanUpMap", "s4_add_six_cards:AddSixCards",
    "s5_remove_six_cards:RemoveSixCards", "s6_clean_up_relics:CleanUpRelics",
    "s7_return_world:ReturnTheWorld", "s8_rebuild_deck:RebuildTheDeck",
)  # fmt: skip


def answers() -> Sequence[Answer]:
    from chronicle_tui.ui.base.map_form import MapForm
    from chronicle_tui.ui.base.ruler_list import RulerList
    from chronicle_tui.ui.base.suit_tiles import SuitTiles

    return SuitTiles(), RulerList(), MapForm()


def picture(foreseen: Preview, draft: Decision, lit: tuple[Place, ...] = ()) -> tuple[Scene, Marks]:
    """The map as play ended, with what would become of each site."""
    scene, fates = (
        foreseen.scene,
        foreseen.plan.fates if isinstance(foreseen.plan, MapCleaned) else (),
    )
    if fates and draft.topic in (topics.BUILD, topics.BUILD_SUIT):
        scene = evolve(scene, map=tuple(fate.site for fate in fates))  # with the new edifice
    crowned = draft.answer.empty if isinstance(draft.answer, MapTold) else ()
    unless = Suit.BEAST if foreseen.provisional else None
    shown = tuple(evolve(fate.shown, unless=unless) for fate in fates)
    return scene, Marks(lit, fates=shown, crowned=crowned)


def figures() -> Sequence[type[Figure]]:
    from chronicle_tui.ui.base.figures.cards import Pool, ThreePiles
    from chronicle_tui.ui.base.figures.players import BoardSides, Oaths
    from chronicle_tui.ui.base.figures.sites import NewMap, RelicsToSites, Stack
    from chronicle_tui.ui.base.figures.wheel import Wheel

    return Oaths, BoardSides, NewMap, Wheel, Pool, RelicsToSites, Stack, ThreePiles


def replayed(pages: Sequence[Page], step: int) -> tuple[Scene, Marks, Preview]:
    page, plan = pages[step], one(pages[step].events, MapCleaned)
    # The fates belong on the map from before the step.
    scene = evolve(page.scene, map=tuple(f.site for f in plan.fates)) if plan else page.scene
    marks = Marks(fates=tuple(fate.shown for fate in plan.fates) if plan else ())
    drawn = page.scene if step == order.CITIZENSHIP else scene_before(pages, step)
    return scene, marks, Preview(drawn, page.events, plan)


async def who_won(host: Host) -> None:
    from chronicle_tui.ui.base import round_eight

    await round_eight.who_won(host)


async def join(host: Host) -> None:
    """The steps ask for all that they need."""


async def prepare(host: Host) -> None:
    """The seats are all that its setup needs."""


def tools() -> Choices:
    from chronicle_tui.ui.base import tools

    return [
        ("Checklist: build this world from a box", tools.box_list),
        ("Census: name the unknown cards", tools.census),
        ("Change who deals", tools.dealer),
        ("Track the deck exactly, or stop", tools.tracking),
    ]
