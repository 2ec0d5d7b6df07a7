"""The ways to begin a campaign with a box."""

import secrets

from chronicle_tui.campaigns.campaign import campaign_name
from chronicle_tui.core.chance import Chance
from chronicle_tui.core.game import Game
from chronicle_tui.core.oath.terms import LAST_GAME_NUMBER, Board, Boards, Dealer, Oath
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.rulesets import DEFAULT, named
from chronicle_tui.storage.records import Bundle, Head


def new_head(name: str, ruleset: str = DEFAULT) -> Head:
    return Head(campaign_name(name), secrets.token_hex(16), ruleset)


def from_new_box(
    name: str, dealer: Dealer, ruleset: str = DEFAULT, packs: tuple[str, ...] = ()
) -> Bundle:
    head = new_head(name, ruleset)
    return Bundle(head, (Game(named(ruleset).box.new_box(dealer, Chance(head.secret, 0), packs)),))


def check_number(game: int) -> None:
    if not 1 <= game < LAST_GAME_NUMBER:
        raise Refusal(f"A game's number must be from 1 to {LAST_GAME_NUMBER - 1}.")


def from_unrecorded_box(
    name: str,
    game: int,
    oath: Oath,
    ruleset: str = DEFAULT,
    packs: tuple[str, ...] = (),
    citizens: Boards = (),
    chancellor: Board | None = None,
) -> Bundle:
    check_number(game)
    world = named(ruleset).box.unrecorded_box(game, oath, packs).with_roles(chancellor, citizens)
    return Bundle(new_head(name, ruleset), (Game(world),))
