"""A world as text, and as the output of `show --json`."""

from collections.abc import Iterator
from typing import Any

from chronicle_tui.core.english import listed, number
from chronicle_tui.core.oath.cards import Card, Cards, known
from chronicle_tui.core.oath.terms import REGIONS, Suit
from chronicle_tui.rulesets.base.cards import INTACT_OF, KIND, SUIT
from chronicle_tui.rulesets.base.world import Counts, Scene, World
from chronicle_tui.words.labels import pile_label, site_contents, slot_title


def scene_lines(scene: Scene, when: str = "now") -> Iterator[str]:
    counts = scene.counts
    citizens = listed(scene.citizens, "none" if scene.mapped else "none recorded")
    yield f"Oath of {scene.oath}. Citizens {when}: {citizens}."
    for region, region_slots in REGIONS.items():
        yield from ("", region)
        for slot in region_slots:
            site = scene.map[slot - 1]
            name = slot_title(site, scene.mapped)
            contents = ", ".join(site_contents(site))
            if site.faceup and not scene.tallied:
                contents = ", ".join(filter(None, (contents, "denizens not recorded")))
            yield f"  {slot}  {name}{f': {contents}' if contents else ''}"
    yield ""
    yield f"Denizens in play: {counts.world}"
    yield f"World deck, with its Visions: {number(counts.deck)}"
    yield f"Archive: {number(counts.archive)} ({archive_label(counts)})"
    yield f"Dispossessed: {number(counts.dispossessed)}"
    yield f"Relic deck: {'about ' if counts.mid_game else ''}{number(counts.relic_deck)}"


def hidden_piles(world: World) -> list[tuple[str, str]]:
    def deck(name: str, cards: tuple[str, ...]) -> tuple[str, str]:
        if world.table_deals:
            return f"{name}, in no order", pile_label(sorted(cards))
        return f"{name}, from the top", pile_label(cards)

    dispossessed = ("The Dispossessed", pile_label(sorted(world.dispossessed)))
    return [deck("World deck", world.deck), dispossessed, deck("Relic deck", world.relic_deck)]


def archive_label(counts: Counts) -> str:
    if counts.archive_suits is None:
        return "its counts by suit are not known"
    return ", ".join(f"{n} {suit}" for suit, n in zip(Suit, counts.archive_suits, strict=True))


def world_json(world: World, spoilers: bool) -> dict[str, Any]:
    """Scripts rely on these keys. A hidden or unknown name is null."""
    counts = world.scene().counts
    suits = counts.archive_suits and dict(zip(Suit, counts.archive_suits, strict=True))

    def pile(count: int | None, cards: Cards) -> dict[str, Any]:
        return {"count": count, "cards": [_name(card) for card in cards] if spoilers else None}

    return {
        "game": world.game,
        "dealer": world.dealer,
        "packs": world.packs,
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
    }


def _name(card: Card) -> Card | None:
    return card if known(card) else None


def _card(card: Card) -> dict[str, Any]:
    kind = "ruin" if card in INTACT_OF else KIND[card]
    return {"name": _name(card), "kind": kind, "suit": SUIT.get(card)}
