"""Steps 4, 5 and 8: the denizens."""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core.engine.events import CardsAdded, CardsRemoved, DeckRebuilt
from chronicle_tui.core.engine.scene import Scene
from chronicle_tui.core.pieces.terms import Suit
from chronicle_tui.core.steps.s4_add_six_cards import three_two_one
from chronicle_tui.core.steps.s8_rebuild_deck import VISIONS_IN
from chronicle_tui.words.hands.action import Action, Change, Spot, recount
from chronicle_tui.words.labels import plural

DECK, ARCHIVE, DISPOSSESSED = (Spot.WORLD_DECK,), (Spot.ARCHIVE,), (Spot.DISPOSSESSED,)


def _looking(tracked: bool) -> str:
    return "Keep them apart, to name next." if tracked else "Nobody looks."


def add(added: CardsAdded, tracked: bool) -> Iterator[Action]:
    for suit, count in three_two_one(added.suit).items():
        yield Action(
            f"Put {plural(count, f'{suit} card')} from the Archive on the world deck",
            f"Shuffle the {suit} stack first. {_looking(tracked)}",
            take=(suit,),
            put=DECK,
            meanwhile="Three people can take a suit each." if suit is added.suit else "",
            changes=(recount(world=count, archive=-count), _draw_from_stack(suit, count)),
        )


def _draw_from_stack(suit: Suit, count: int) -> Change:
    def changed(scene: Scene) -> Scene:
        if scene.counts.archive_suits is None:
            return scene
        stacks = dict(zip(Suit, scene.counts.archive_suits, strict=True))
        stacks[suit] = max(0, stacks[suit] - count)
        return evolve(scene, counts=evolve(scene.counts, archive_suits=tuple(stacks.values())))

    return changed


def heal(tracked: bool) -> Iterator[Action]:
    yield Action("Sort the Dispossessed by suit", "Take nothing from the Archive.", at=DISPOSSESSED)
    yield Action("Shuffle the largest suit", "The winner breaks a tie.", at=DISPOSSESSED)
    yield Action(
        "Put 6 of that suit on the world deck",
        f"If there are fewer, put them all. {_looking(tracked)}",
        take=DISPOSSESSED,
        put=DECK,
    )
    yield Action(
        "Return all other Dispossessed to the Archive",
        "Each goes to its own suit's stack.",
        take=DISPOSSESSED,
        put=ARCHIVE,
    )


def remove(removed: CardsRemoved, tracked: bool) -> Iterator[Action]:
    count = len(removed.cards)
    size = "" if removed.pool is None else f" of {plural(removed.pool, 'denizen')}"
    yield Action(
        "Set all five Visions aside",
        "The Conspiracy may be in the box.",
        at=DECK,
        meanwhile="Meanwhile the losers hand in their advisers.",
    )
    yield Action(
        f"Shuffle the discards and the losers' advisers into one pool{size}",
        "Keep out the world deck, the winner's advisers and the cards on the map.",
    )
    yield Action(
        f"Put {plural(count, 'card')} from the pool with the Dispossessed",
        _looking(tracked),
        put=DISPOSSESSED,
        changes=(recount(world=-count, dispossessed=count),),
    )


def rebuild(rebuilt: DeckRebuilt) -> Iterator[Action]:
    top, middle, bottom = rebuilt.piles
    total = top + middle + bottom
    yield Action(
        "Shuffle together the world deck, the pool and the winner's advisers",
        "The five Visions stay aside.",
        at=DECK,
    )
    yield Action(
        f"Count them: there should be {total}",
        f"That makes {total + rebuilt.on_map} with those on the map. Fewer means a lost card.",
        at=DECK,
    )
    yield Action(
        f"Shuffle {top} of them with {VISIONS_IN[0]} random Visions",
        "This is the top pile.",
        at=DECK,
        meanwhile="Someone else can make the middle pile.",
    )
    yield Action(
        f"Shuffle {middle} of them with the other {VISIONS_IN[1]} Visions",
        "This is the middle pile.",
        at=DECK,
    )
    yield Action(
        f"Stack the top pile on the middle pile, and both on the other {bottom}",
        "Don't shuffle again.",
        put=DECK,
    )
