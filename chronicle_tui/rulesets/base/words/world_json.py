"""The output of `show --json`. Scripts rely on these keys. A hidden or unknown name is null."""

from typing import Any

from chronicle_tui.core.game import Game
from chronicle_tui.core.oath.cards import Card, Cards, known
from chronicle_tui.core.oath.terms import REGIONS, Suit
from chronicle_tui.rulesets.base.cards import INTACT_OF, KIND, SUIT
from chronicle_tui.rulesets.base.scene import scene_of


def world_json(game: Game, spoilers: bool) -> dict[str, Any]:
    world, last, counts = game.world, game.previous, scene_of(game.world).counts
    suits = counts.archive_suits and dict(zip(Suit, counts.archive_suits, strict=True))

    def pile(count: int | None, cards: Cards) -> dict[str, Any]:
        return {"count": count, "cards": [_name(card) for card in cards] if spoilers else None}

    return {
        "game": world.game,
        "dealer": world.dealer,
        "oath": world.oath,
        "citizens": world.citizens,
        "spoilers": spoilers,
        "sites": [
            {
                "slot": slot,
                "region": region,
                "name": _name(site.name),
                "faceup": site.faceup,
                "cards": [_card(card) for card in site.cards],
                "relics": [_name(relic) for relic in site.relics],
            }
            for region, slots in REGIONS.items()
            for slot in slots
            for site in [world.site(slot)]
        ],
        "world_deck": pile(counts.deck, world.deck),
        "relic_deck": pile(counts.relic_deck, world.relic_deck),
        "dispossessed": pile(counts.dispossessed, world.dispossessed),
        "archive": pile(counts.archive, world.archive) | {"suits": suits},
        "last_game": {
            "winner": last.winner,
            "winner_name": last.story.name(last.winner) or None,
            "won_by": last.ways,
            "date": last.story.date or None,
            "title": last.story.title or None,
            "note": last.story.note,
            "names": {player.board: player.name for player in last.story.names},
        },
    }


def _name(card: Card) -> Card | None:
    return card if known(card) else None


def _card(card: Card) -> dict[str, Any]:
    kind = "ruin" if card in INTACT_OF else KIND[card]
    return {"name": _name(card), "kind": kind, "suit": SUIT.get(card)}
