"""Steps 4, 5 and 8: the denizens."""

from collections import Counter
from collections.abc import Iterator

from attrs import evolve

from chronicle_tui.core.decisions import Decision
from chronicle_tui.core.english import listed, number, plural
from chronicle_tui.core.moves import Action, does
from chronicle_tui.core.oath.cards import SOME_DENIZEN
from chronicle_tui.core.oath.losses import Losses
from chronicle_tui.core.oath.places import site_phrase
from chronicle_tui.core.oath.terms import Board, Suit
from chronicle_tui.rulesets.base import order, topics
from chronicle_tui.rulesets.base.checklists import healing, making_way
from chronicle_tui.rulesets.base.checklists.goal import Moves
from chronicle_tui.rulesets.base.checklists.spots import ARCHIVE, DECK, DISPOSSESSED
from chronicle_tui.rulesets.base.checklists.table import Job, Table
from chronicle_tui.rulesets.base.events import ArchiveHealed, CardsAdded, CardsRemoved, DeckRebuilt
from chronicle_tui.rulesets.base.steps.s4_add_six_cards import three_two_one
from chronicle_tui.rulesets.base.steps.s8_rebuild_deck import VISIONS_IN, room_at_sites, three_piles
from chronicle_tui.rulesets.base.world import Scene
from chronicle_tui.words.labels import board_in_sentence

STILL_THERE = "Count any cards that step 4 has taken as still there."
HEALING_STANDS = "That is, before it healed. If nobody can tell any longer, the healing stands."
POOL_SHUFFLED = "The discards and the losers' advisers can't be told apart again."


def add(moves: Moves) -> None:
    goal = moves.goal
    added, healed = goal.event(CardsAdded), goal.event(ArchiveHealed)
    wanted = added.suit if added else healed.wanted if healed else None
    _look(moves, wanted, heals=bool(healed))
    if not healed:
        healing.take_back(moves)
        _look(moves, wanted, heals=False)  # again, if that has dealt the Archive anew
    due = three_two_one(added.suit) if added else {}
    _return_to_archive(moves, Counter(moves.table.added) - Counter(due))
    for suit, count in due.items():
        _from_archive(moves, suit, count - moves.table.added.count(suit), first=count == 3)
    if healed:
        healing.heal(moves)
    healing.rejoin(moves)
    moves.check(
        Action("Name the cards you added", "One player looks.", asks=topics.ADDED), order.ADD
    )


def _look(moves: Moves, suit: Suit | None, heals: bool) -> None:
    if suit is None:
        return
    six = listed(f"{count} {each}" for each, count in three_two_one(suit).items())
    late = moves.table.added or moves.table.has(Job.HEALING_DRAWN)
    look = Action(
        f"Check that the Archive {'lacks some of' if heals else 'has'} {six}",
        HEALING_STANDS if heals and moves.table.has(Job.HEALED) else STILL_THERE if late else "",
        at=ARCHIVE,
        asks=topics.DRAW,
    )
    moves.check(look, order.ADD, Decision(topics.SUIT, suit))


def _from_archive(moves: Moves, suit: Suit, count: int, first: bool) -> None:
    def effect(table: Table) -> Table:
        return evolve(table.stirring_deck(), added=tuple(sorted((*table.added, *[suit] * count))))

    if count > 0:
        making_way.reach_deck(moves)
        action = Action(
            f"Put {plural(count, f'{suit} card')} from the Archive on the world deck",
            f"Shuffle the {suit} stack first. {healing.looking(moves)}",
            short=f"Add {plural(count, f'{suit} card')}",
            take=(suit,),
            put=DECK,
            meanwhile="Three people can take a suit each." if first else "",
            effect=effect,
            gist=("Add {} to the world deck, at random", f"{count} {suit}"),
        )
        moves.add(action, order.ADD)


def _return_to_archive(moves: Moves, surplus: Counter[Suit]) -> None:
    """Cards go back before others join them on top of the deck."""
    if not surplus:
        return
    making_way.reach_deck(moves)
    mixed, count = moves.table.has(Job.MIXED), surplus.total()

    def effect(table: Table) -> Table:
        lost = Losses(suits=tuple(surplus) if mixed else (), deck=mixed, steps=(order.ADD,))
        added = tuple(sorted((Counter(table.added) - surplus).elements()))
        return evolve(table.stirring_deck().losing(lost).forgetting(topics.ADDED), added=added)

    if count == len(moves.table.added) and not mixed:
        text = f"Return the top {plural(count, 'card')} of the world deck to the Archive"
        detail = "Each goes to its own suit's stack."
    else:
        suits = listed(f"{n} {suit}" for suit, n in surplus.most_common())
        text = f"Return {suits} from the world deck to the Archive"
        which = "at random" if mixed else "from the new ones on top"
        detail = f"One player looks, and takes them {which}."
        if mixed and moves.table.removed is None:  # a swap may have put one there
            detail += " Any that it lacks come from the pool."
    loss = "The six new cards are shuffled in, so random cards of their suits go back instead."
    action = Action(text, detail, DECK, tuple(surplus), effect=effect, loss=loss if mixed else "")
    moves.add(action)


def take_back_removed(moves: Moves) -> None:
    count = moves.table.removed
    if count is None or moves.goal.event(CardsRemoved) is not None:
        return

    def effect(table: Table) -> Table:
        table = table.undoing(Job.POOL_SHUFFLED, Job.REMOVED_APART).forgetting(topics.REMOVED)
        return evolve(table.losing(Losses(steps=(order.REMOVE,))).stirring_deck(), removed=None)

    where = "kept apart" if moves.table.has(Job.REMOVED_APART) else "last put with the Dispossessed"
    text = f"Return the {plural(count, 'card')} you {where} to the pool"
    moves.add(Action(text, take=DISPOSSESSED, effect=effect, loss=POOL_SHUFFLED))


def remove(moves: Moves) -> None:
    removed, winner = moves.goal.event(CardsRemoved), moves.goal.winner or Board.CHANCELLOR
    if removed is None:
        return
    visions = Action(
        "Set all five Visions aside",
        "The Conspiracy may be in the box.",
        at=DECK,
        meanwhile="Meanwhile the losers hand in their advisers.",
        effect=does(Job.VISIONS_ASIDE),
    )
    moves.add(visions, order.REMOVE)
    _change_winner(moves, winner)
    size = "" if removed.pool is None else f" of {plural(removed.pool, 'denizen')}"
    pool = Action(
        f"Shuffle the discards and the losers' advisers into one pool{size}",
        "Keep out the world deck, the winner's advisers and the cards on the map.",
        short="Shuffle the pool",
        effect=lambda table: evolve(table.doing(Job.POOL_SHUFFLED), pool_without=winner),
        gist=("Once sites are clear, pool the discards and the losers' advisers", ""),
    )
    count = len(removed.cards)
    draw = Action(
        f"Put {plural(count, 'card')} from the pool with the Dispossessed",
        healing.looking(moves),
        short=f"Remove {plural(count, 'card')} from it",
        asks=topics.REMOVE,
        put=DISPOSSESSED,
        effect=lambda table: evolve(table.undoing(Job.SORTED, Job.LARGEST_SHUFFLED), removed=count),
        gist=(f"Put {plural(count, 'random card')} of the pool with the Dispossessed", ""),
    )
    if moves.table.removed is None:
        moves.add(pool, order.REMOVE)
        moves.add(draw, order.REMOVE)
    moves.check(
        Action("Name the cards you removed", "One player looks.", asks=topics.REMOVED), order.REMOVE
    )


def _change_winner(moves: Moves, winner: Board) -> None:
    mistaken = moves.table.pool_without
    if mistaken is None or mistaken is winner or moves.table.has(Job.MIXED):
        return
    detail = ""
    loss = "If the true winner's advisers went into the pool, they stay where they are now."
    if moves.table.removed is None:  # none has been drawn yet
        detail = "The true winner takes back from it those of theirs that they remember."
        loss = "Any of the true winner's advisers that nobody remembers stay in the pool."
    action = Action(
        f"Put any advisers that {board_in_sentence(mistaken)} still has in the pool",
        detail,
        effect=lambda table: evolve(table.undoing(Job.POOL_SHUFFLED), pool_without=winner),
        loss=loss,
    )
    moves.add(action)


def rebuild(moves: Moves) -> None:
    rebuilt = moves.goal.event(DeckRebuilt)
    if rebuilt is None:
        return
    scene = moves.goal.scene
    corrected = _since_corrected(rebuilt, scene) if rebuilt in moves.goal.done else None
    for action in _rebuild(corrected or rebuilt, scene, moves.table):
        if corrected and action.asks:  # the count on record is from before the correction
            action = evolve(action, detail="", asks=None)
        moves.add(action, order.DECK)


def _since_corrected(rebuilt: DeckRebuilt, scene: Scene) -> DeckRebuilt | None:
    """The piles as they are now, if a correction since step 8 has changed the deck's size."""
    deck = scene.counts.deck
    if deck is None or rebuilt.on_map is None or deck == sum((*rebuilt.piles, *VISIONS_IN)):
        return None
    piles = three_piles((SOME_DENIZEN,) * (deck - sum(VISIONS_IN)))
    return DeckRebuilt(tuple(map(len, piles)), rebuilt.on_map)


def _rebuild(rebuilt: DeckRebuilt, scene: Scene, table: Table) -> Iterator[Action]:
    again = table.has(Job.MIXED)
    counted = sum(rebuilt.piles)
    expected = counted if rebuilt.expected is None else rebuilt.expected
    yield Action(
        "Shuffle the world deck again"
        if again
        else "Shuffle together the world deck, the pool and the winner's advisers",
        f"{'Take in any pool that lies out. ' if again else ''}The five Visions stay aside.",
        short="" if again else "Shuffle all denizens off the map",
        at=DECK,
        effect=does(Job.MIXED, Job.DECK_SHUFFLED),
    )
    if rebuilt.on_map is None:
        text = f"Count them: there should be {expected}, less those at the sites"
        detail = "The map stays in the box. If you like, type your count."
    else:
        text = f"Count them: there should be {expected}"
        detail = "If you count another number, type it."
    short = text.replace(" there should be", "")
    yield Action(text, detail, at=DECK, short=short, asks=topics.REBUILD, effect=does(Job.COUNTED))
    if counted != expected:
        yield from _causes(counted - expected, scene)
    top, middle, bottom = rebuilt.piles
    rest = "the rest" if rebuilt.on_map is None else f"the other {bottom}"
    piles = f"{top} with {VISIONS_IN[0]} Visions (top), {middle} with {VISIONS_IN[1]} (middle)"
    # Where the sites' cards were skipped, a small world may leave too few for the upper piles.
    scant = rebuilt.on_map is None and bottom < room_at_sites(scene.map)
    if_short = " If there are too few, take all that are left." * scant
    whole = f"Shuffle {piles}; rest beneath{', as far as they go' * scant}"
    gist = None if table.has(Job.TOP_PILE) else (whole, "")
    yield Action(
        f"Shuffle {top} of them with {VISIONS_IN[0]} random Visions",
        f"This is the top pile.{if_short}",
        short=f"Top pile: {top} and {VISIONS_IN[0]} Visions",
        at=DECK,
        meanwhile="Someone else can make the middle pile.",
        effect=does(Job.TOP_PILE),
        gist=gist,
    )
    yield Action(
        f"Shuffle {middle} of them with the other {VISIONS_IN[1]} Visions",
        f"This is the middle pile.{if_short}",
        short=f"Middle pile: {middle} and {VISIONS_IN[1]} Visions",
        at=DECK,
        effect=does(Job.MIDDLE_PILE),
        gist=gist,
    )
    yield Action(
        f"Stack the top pile on the middle pile, and both on {rest}",
        "Don't shuffle again.",
        short="Stack the three piles",
        put=DECK,
        effect=does(Job.DECK_STACKED),
        gist=gist,
    )


def _causes(surplus: int, scene: Scene) -> Iterator[Action]:
    """The likeliest first."""
    off = f"{abs(surplus)} too {'many' if surplus > 0 else 'few'}."
    off = off if scene.tallied else f"At least {off}"
    kept = {slot: site for slot, site in enumerate(scene.map, 1) if site.denizens}
    if scene.tallied:
        counts = (f"{len(s.denizens)} at {site_phrase(n, s.name)}" for n, s in kept.items())
        yield Action(
            f"{off} Count each site's denizens in the stack",
            f"The record has {listed(counts)}. If one differs, Ctrl+E corrects it.",
            short="Count each site's denizens",
            at=tuple(kept),
            urgent=True,
            effect=does(Job.SITES_SEARCHED),
        )
    if surplus > 0:
        places = (
            "A Vision or an edifice among them; fewer than six removed, or more than six added."
        )
        text = "Look for a card that doesn't belong"
    else:
        places = "On and under the boards, the discard piles, the site deck, the box and the floor."
        text = "Look where cards hide"
    text = text if scene.tallied else f"{off} {text}"
    yield Action(text, places, urgent=not scene.tallied, effect=does(Job.ROOM_SEARCHED))
    yield Action(
        "Count the Dispossessed and the Archive",
        f"The record has {number(scene.counts.dispossessed)} and {number(scene.counts.archive)}. "
        "If nothing turns up, go on: your count is believed.",
        short="Count the other piles",
        at=DISPOSSESSED + ARCHIVE,
        effect=does(Job.PILES_SEARCHED),
    )
