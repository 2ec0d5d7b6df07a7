"""Adding a pack of cards to a campaign. It is a correction, so undo takes it back."""

from chronicle_tui.campaigns.session import Session
from chronicle_tui.core import topics
from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.english import plural
from chronicle_tui.core.oath.world import World
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets import PACKS


def absent(session: Session) -> list[str]:
    return [name for name in PACKS if name not in session.game.world.packs]


def add(session: Session, name: str) -> None:
    if name not in absent(session):
        raise Refusal(f"{session.campaign.name} has {PACKS[name]} already.")
    if session.begun:
        raise Refusal("A pack is added between games. Finish this Chronicle first, or undo it.")
    session.decide(Decision(topics.PACK_ADDED, name))


def instruction(world: World, name: str) -> str:
    cards = plural(len(world.catalogue.packs[name].denizens), "card")
    stacks = world.scene().stacks.title
    if not world.table_deals:
        return f"The {cards} of {PACKS[name]} are in the {stacks}."
    return f"Shuffle the {cards} of {PACKS[name]} into the {stacks}, each with its suit."
