"""What every ruleset asks. Each adds topics of its own."""

from chronicle_tui.core.decisions import Role, Topic
from chronicle_tui.core.oath.cards import Card
from chronicle_tui.core.oath.terms import Board, Boards, Oath, Ways
from chronicle_tui.core.values import frozen


@frozen
class TwoVisions:
    """The winner met two at once."""


WINNER = Topic[Board]("the winner", brief=True)
WAYS = Topic[Ways]("the way of winning", brief=True)
VISION = Topic[Card | TwoVisions]("the winning Vision")
PLAYERS = Topic[Boards]("who played")
CITIZENS = Topic[Boards]("the Citizens")
OATH = Topic[Oath]("the new oath", brief=True)
OATH_AT_END = Topic[Oath | None]("the oath as play ended")
OFFER = Topic[Boards]("the offer of Citizenship", brief=True)
CURRENT_OATH = Topic[Oath]("the recorded oath")
PACK_ADDED = Topic[str]("the pack added", Role.SETTING)
