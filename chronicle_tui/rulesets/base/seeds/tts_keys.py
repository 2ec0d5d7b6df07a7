"""The `cur` keys of the Tabletop Simulator mod's state: its working copy of the world, by name."""

from typing import Any

from chronicle_tui.core.oath import names
from chronicle_tui.core.oath.cards import GRAND_SCEPTER, SOME_SITE, Card, Cards, Kind
from chronicle_tui.core.oath.piles import without
from chronicle_tui.core.oath.terms import LAST_GAME_NUMBER, SLOTS, Board, Dealer, Oath, boards
from chronicle_tui.core.refusal import Refusal
from chronicle_tui.core.values import frozen
from chronicle_tui.rulesets.base.cards import CATALOGUE, KIND, RUIN_OF, only, piece
from chronicle_tui.rulesets.base.results.values import BOARDS, NEW_COLOUR
from chronicle_tui.rulesets.base.world import Site, World

WORLD_KEYS = (
    "curGameCount", "curOath", "curPlayerStatus", "curMapSites", "curMapNormalCards",
    "curWorldDeckCards", "curDispossessedDeckCards", "curRelicDeckCards",
)  # fmt: skip
NOTHING = "NONE"
LONGEST_PILE = 255
CARD_NAMED = {
    names.fold(name): card for name, card in names.spellings(CATALOGUE, tuple(Kind)).items()
}


class Damaged(Refusal):
    def __init__(self, fault: object) -> None:
        super().__init__(f"This Tabletop Simulator save is damaged: {fault}.")


@frozen
class Keys:
    """Each is None where the state lacks it. No message names a card, since any may be hidden."""

    state: dict[str, Any]

    @property
    def game(self) -> int | None:
        count = self.state.get("curGameCount")
        if count is not None and count not in range(1, LAST_GAME_NUMBER + 1):
            raise Damaged("curGameCount is no game's number")
        return None if count is None else int(count)

    @property
    def name(self) -> str | None:
        name = self.state.get("curChronicleName")
        return name if isinstance(name, str) and name.strip() else None

    @property
    def oath(self) -> Oath | None:
        if (word := self.state.get("curOath")) is None:
            return None
        for oath in Oath:
            if names.fold(str(word)) == names.fold(oath):
                return oath
        raise Damaged("curOath is none of the four oaths")

    @property
    def dispossessed(self) -> Cards | None:
        return self._pile("curDispossessedDeckCards", Kind.DENIZEN)

    @property
    def world(self) -> World | None:
        """With no Archive, as a seed lists it."""
        if any(self.state.get(key) is None for key in WORLD_KEYS):
            return None
        assert self.game and self.oath
        sites, cards = self._list("curMapSites"), self._list("curMapNormalCards")
        if not len(sites) == len(cards) == len(SLOTS):
            raise Damaged("its map does not have eight slots")
        return World(
            self.game,
            Dealer.APP,
            self.oath,
            self._citizens(),
            tuple(map(_site, sites, cards)),
            self._pile("curWorldDeckCards", Kind.DENIZEN, Kind.VISION) or (),
            (),
            self.dispossessed or (),
            (self._pile("curRelicDeckCards", Kind.RELIC) or ())[::-1],
        )

    def _list(self, key: str) -> list[Any]:
        return _as_list(self.state[key], key)

    def _pile(self, key: str, *kinds: Kind) -> Cards | None:
        if self.state.get(key) is None:
            return None
        cards = (_card(name, key, *kinds) for name in self._list(key))
        return tuple(filter(None, cards))

    def _citizens(self) -> tuple[Board, ...]:
        status = self.state["curPlayerStatus"]
        if isinstance(status, dict) and NEW_COLOUR in status:
            raise Refusal(f"This save has {NEW_COLOUR}, a colour of New Foundations.")
        if not isinstance(status, dict) or not set(status) <= set(BOARDS):
            raise Damaged("curPlayerStatus is not a table of the game's colours")
        sides = {colour: _pair(pair, "curPlayerStatus")[0] for colour, pair in status.items()}
        if any(side not in ("Chancellor", "Citizen", "Exile") for side in sides.values()):
            raise Damaged("curPlayerStatus has a board on no known side")
        citizens = {BOARDS[colour] for colour, side in sides.items() if side == "Citizen"}
        return boards(citizens - {Board.CHANCELLOR})


def _as_list(value: Any, key: str) -> list[Any]:
    if value == {}:  # Lua has one kind of empty table
        return []
    if not isinstance(value, list) or len(value) > LONGEST_PILE:
        raise Damaged(f"{key} is not the list that the mod writes")
    return value


def _pair(value: Any, key: str) -> tuple[Any, bool]:
    if not (isinstance(value, list) and len(value) == 2 and isinstance(value[1], bool)):
        raise Damaged(f"{key} is not the list that the mod writes")
    return value[0], value[1]


def _card(name: Any, key: str, *kinds: Kind) -> Card | None:
    if name == NOTHING:
        return None
    front = str(name).partition("/")[0]  # an edifice goes by both its sides
    card = CARD_NAMED.get(names.fold(front))
    if card == GRAND_SCEPTER:
        return None
    if card is None and (pack := names.expansion_of(CATALOGUE, front)):
        raise Refusal(f"This save has a card or site from {pack}. Only the base game is read.")
    if card is None or KIND[card] not in kinds:
        raise Damaged(f"{key} has a name that is no {' or '.join(kinds)} of the base game")
    return card


def _site(site: Any, positions: Any) -> Site:
    name, facedown = _pair(site, "curMapSites")
    key, cards = "curMapNormalCards", []
    for text, flipped in (_pair(each, key) for each in _as_list(positions, key)):
        if card := _card(text, key, Kind.DENIZEN, Kind.EDIFICE, Kind.RELIC):
            cards.append(RUIN_OF.get(piece(card), card) if flipped else card)
    named = _card(name, "curMapSites", Kind.SITE)
    relics = only(Kind.RELIC, cards)
    return Site(
        named or SOME_SITE, bool(named) and not facedown, without(cards, relics), relics[::-1]
    )
