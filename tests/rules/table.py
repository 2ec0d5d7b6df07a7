"""A Chronicle to try answers on, and short ways to say what is expected of it."""

import re

import pytest
from attrs import evolve

from chronicle_tui.core import chronicle
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.events import Remark
from chronicle_tui.core.oath.cards import Kind
from chronicle_tui.core.oath.piles import without
from chronicle_tui.core.oath.places import Spot
from chronicle_tui.core.oath.terms import SLOTS, Dealer, Oath, Suit, Way
from chronicle_tui.core.questions import NameCards, Option
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.work import Work
from chronicle_tui.rulesets.base import SIX_BOARDS, topics
from chronicle_tui.rulesets.base.answers import MapTold, Ruler, SiteTold
from chronicle_tui.rulesets.base.cards import CATALOGUE, RUIN_OF
from chronicle_tui.rulesets.base.checklists import table as cardboard
from chronicle_tui.rulesets.base.checklists.goal import Goal
from chronicle_tui.rulesets.base.events import Fate, MapCleaned, Reason
from chronicle_tui.rulesets.base.questions import FillMap
from chronicle_tui.rulesets.base.world import Counts, Scene, Site
from tests.support.worlds import A_TO_H, world

CHANCELLOR, RED, BLUE, WHITE, YELLOW, BLACK = SIX_BOARDS
DISCORD, ARCANE, ORDER, HEARTH, BEAST, NOMAD = Suit
PICK_ONE = "Press Enter again to keep this one, or pick another."


def by_hand(*args, **changes):
    """A world in which the table deals."""
    return world(*args, dealer=Dealer.TABLE, **changes)


def dispossessing(start, *cards):
    return evolve(start, archive=without(start.archive, cards), dispossessed=cards)


def told(rulers=(), sites=(), **rest):
    """The map as play ended. A bare slot among the rulers has purple warbands."""
    rulers = rulers if isinstance(rulers, dict) else dict.fromkeys(rulers, CHANCELLOR)
    return MapTold(
        tuple(Ruler(*each) for each in rulers.items()),
        sites=tuple(SiteTold(slot, tuple(cards)) for slot, cards in dict(sites).items()),
        **rest,
    )


class Table:
    def __init__(self, start=None, secret="secret", usual=()):
        self.state = chronicle.begin(start or world(), secret, usual)

    @property
    def asked(self):
        return chronicle.ask(self.state)

    @property
    def world(self):
        return self.state.world

    @property
    def events(self):
        return (*(e for page in self.state.pages for e in page.events), *self.state.events)

    @property
    def warnings(self):
        return [event.text for event in self.events if isinstance(event, Remark)]

    def event(self, kind):
        return next(event for event in self.events if isinstance(event, kind))

    def tell(self, topic, answer, slot=0, house_rule=False):
        """Answer any question, as a correction does."""
        self.state = chronicle.decide(self.state, Decision(topic, answer, slot, house_rule)).state
        return self

    def say(self, *answers):
        """Answer the open questions, one after another."""
        for answer in answers:
            asked = self.asked
            self.tell(asked.topic, answer, asked.slot)
        return self

    def enter(self):
        """Take the default. Where there is none, Red and Blue played the deck down to ten."""
        asked = self.asked
        if asked.topic is topics.DECK_LEFT:
            return self.say((10,))
        if asked.topic is topics.PLAYERS and self.state.step == 5 and not asked.default:
            return self.say((CHANCELLOR, RED, BLUE))
        return self.say(asked.default)

    def until(self, topic):
        while self.asked.topic is not topic:
            self.enter()
        return self

    def to_step(self, step):
        while self.state.step < step:
            self.enter()
        return self

    def rest_of_step(self):
        """Take the defaults, and give the topics that were asked, with any slots."""
        step, keys = self.state.step, []
        while self.state.step == step:
            asked = self.asked
            keys.append((asked.topic, asked.slot) if asked.slot else asked.topic)
            self.enter()
        return keys

    def refuses(self, answer, why):
        with refused(why):
            self.say(answer)


def won(start=None, winner=CHANCELLOR, *ways, **options):
    ways = ways or (Way.STABLE_REGIME if winner is CHANCELLOR else Way.USURPER,)
    return Table(start, **options).say(winner, ways)


def refused(why):
    return pytest.raises(Refusal, match=f"^{re.escape(why)}$")


def check(question, kind, topic, prompt, **expected):
    """Check the whole question: a field that is not given must be at its plain default."""
    if "options" in expected:
        expected["options"] = tuple(Option(*each) for each in expected["options"])
    if kind in (NameCards, FillMap):
        expected["catalogue"] = CATALOGUE
    assert type(question) is kind
    assert evolve(question, record=None) == kind(topic, prompt, **expected)


def why_nots(question):
    return {option.value: option.why_not for option in question.options if option.why_not}


def legal(question):
    return [option.value for option in question.options if not option.why_not]


def up(name, *cards, relics=()):
    return Site(name, True, cards, relics)


COUNTS = Counts(54, 59, None, 144, (24,) * 6, 6, 10, 15)


def scene(sites=(), **changes):
    """A table with the sites A to H faceup and bare, but for those given by slot."""
    laid = tuple(dict(sites).get(slot, up(name)) for slot, name in enumerate(A_TO_H, 1))
    return evolve(
        Scene(Oath.SUPREMACY, (), laid, COUNTS, mapped=True, rulers=(None,) * 8), **changes
    )


def counts(**changes):
    return evolve(COUNTS, **changes)


DECK, ARCHIVE, DISPOSSESSED, RELIC_DECK, SITE_DECK, GOAL, BOARDS = ((spot,) for spot in Spot)
LUGGAGE = "Its cards and relics go with it."


def texts(todo):
    return [action.text for action in todo]


def lines(todo):
    return [action.line for action in todo]


def cleaning(start, kept, ruined=(), flipped=()):
    """Step 3's event, for sites that are `kept` from one slot to another. The Mine turns up."""
    new, fates = dict.fromkeys(SLOTS, Site()) | dict.fromkeys(flipped, up("Mine")), []
    for slot, site in enumerate(start.map, 1):
        if slot in ruined:
            reason, new[kept[slot]] = Reason.FALLS_TO_RUIN, up(site.name, RUIN_OF[site.edifice])
        elif slot in kept:
            reason, new[kept[slot]] = Reason.RULED, site
        else:
            reason = Reason.LOST_RUIN if site.ruin else Reason.LOST
        fates.append(Fate(slot, site, reason, kept.get(slot)))
    return MapCleaned(tuple(fates), tuple(new.values()), flipped)


ADVISER_KINDS = (Kind.DENIZEN, Kind.VISION)


def at_step_4(start=None):
    return won(start).to_step(4)


def work(event, start=None, **options):
    """The moves for one event, from a table on which nothing is done."""
    return Work.of(cardboard.Table(1), Goal(scene=start or scene(), due=(event,), **options))


def todo(event, start=None, **options):
    return list(work(event, start, **options).actions)


def pictures(event, start=None):
    """The table before each of those moves, and after the last."""
    whole = work(event, start)
    return [whole.scene(ticked) for ticked in range(len(whole.tables))]


def after(event, start=None):
    return pictures(event, start)[-1]
