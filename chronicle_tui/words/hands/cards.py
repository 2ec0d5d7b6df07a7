"""Steps 4, 5 and 8: the denizens."""

from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core.engine.events import CardsAdded, CardsRemoved, DeckRebuilt
from chronicle_tui.core.engine.scene import Scene
from chronicle_tui.core.pieces.places import site_phrase
from chronicle_tui.core.pieces.terms import Suit
from chronicle_tui.core.steps.s4_add_six_cards import three_two_one
from chronicle_tui.core.steps.s8_rebuild_deck import VISIONS_IN
from chronicle_tui.words.hands.action import Action, Change, Spot, recount
from chronicle_tui.words.labels import listed, number, plural

DECK, ARCHIVE, DISPOSSESSED = (Spot.WORLD_DECK,), (Spot.ARCHIVE,), (Spot.DISPOSSESSED,)


def _looking(tracked: bool) -> str:
    return "Keep them apart, to name next." if tracked else "Nobody looks."


def add(added: CardsAdded, tracked: bool) -> Iterator[Action]:
    for suit, count in three_two_one(added.suit).items():
        meanwhile = "Three people can take a suit each." if suit is added.suit else ""
        yield evolve(from_archive(suit, count, tracked), meanwhile=meanwhile)


def from_archive(suit: Suit, count: int, tracked: bool) -> Action:
    return Action(
        f"Put {plural(count, f'{suit} card')} from the Archive on the world deck",
        f"Shuffle the {suit} stack first. {_looking(tracked)}",
        short=f"Add {plural(count, f'{suit} card')}",
        take=(suit,),
        put=DECK,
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
        short="Shuffle the pool",
    )
    yield Action(
        f"Put {plural(count, 'card')} from the pool with the Dispossessed",
        _looking(tracked),
        short=f"Remove {plural(count, 'card')} from it",
        asks=True,
        put=DISPOSSESSED,
        changes=(recount(world=-count, dispossessed=count),),
    )


def rebuild(rebuilt: DeckRebuilt, scene: Scene) -> Iterator[Action]:
    counted = sum(rebuilt.piles)
    expected = counted if rebuilt.expected is None else rebuilt.expected
    yield Action(
        "Shuffle together the world deck, the pool and the winner's advisers",
        "The five Visions stay aside.",
        short="Shuffle all denizens off the map",
        at=DECK,
    )
    also = "" if rebuilt.on_map is not None else ", and the denizens in the map's stack"
    yield Action(
        f"Count them{also}: there should be {expected}",
        "If you count another number, type it.",
        short=f"Count them: {expected}",
        asks=True,
        at=DECK,
    )
    if counted != expected:
        yield from _causes(counted - expected, scene)
    yield from stack_piles(rebuilt)


def _causes(surplus: int, scene: Scene) -> Iterator[Action]:
    """The likeliest first."""
    off = f"{abs(surplus)} too {'many' if surplus > 0 else 'few'}."
    kept = {slot: site for slot, site in enumerate(scene.map, 1) if site.denizens}
    if scene.tallied:
        counts = (f"{len(s.denizens)} at {site_phrase(n, s.name)}" for n, s in kept.items())
        yield Action(
            f"{off} Count each site's denizens in the stack",
            f"The record has {listed(counts)}. If one differs, Ctrl+E corrects it.",
            short="Count each site's denizens",
            at=tuple(kept),
            urgent=True,
        )
    if surplus > 0:
        places = (
            "A Vision or an edifice among them; fewer than six removed, or more than six added."
        )
        text = "Look for a card that doesn't belong"
    else:
        places = "On and under the boards, the discard piles, the site deck, the box and the floor."
        text = "Look where cards hide"
    yield Action(text if scene.tallied else f"{off} {text}", places, urgent=not scene.tallied)
    yield Action(
        "Count the Dispossessed and the Archive",
        f"The record has {number(scene.counts.dispossessed)} and {number(scene.counts.archive)}. "
        "If nothing turns up, go on: your count is believed.",
        short="Count the other piles",
        at=(*DISPOSSESSED, *ARCHIVE),
    )


def stack_piles(rebuilt: DeckRebuilt) -> Iterator[Action]:
    top, middle, bottom = rebuilt.piles
    rest = "the rest" if rebuilt.on_map is None else f"the other {bottom}"
    yield Action(
        f"Shuffle {top} of them with {VISIONS_IN[0]} random Visions",
        "This is the top pile.",
        short=f"Top pile: {top} and {VISIONS_IN[0]} Visions",
        at=DECK,
        meanwhile="Someone else can make the middle pile.",
    )
    yield Action(
        f"Shuffle {middle} of them with the other {VISIONS_IN[1]} Visions",
        "This is the middle pile.",
        short=f"Middle pile: {middle} and {VISIONS_IN[1]} Visions",
        at=DECK,
    )
    yield Action(
        f"Stack the top pile on the middle pile, and both on {rest}",
        "Don't shuffle again.",
        short="Stack the three piles",
        put=DECK,
    )
