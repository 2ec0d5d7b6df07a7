"""Hands that read the instructions' very words, and do only what they say."""

import re

from chronicle_tui.core.pieces.cards import EDIFICES, INTACT_OF, RUIN_OF, SITES, SUIT, VISIONS
from chronicle_tui.core.pieces.terms import Board, Oath, Suit
from tests.support.box import Spot

SENTENCES = []


def follow(box, instructions):
    for line in instructions:
        understood = [(do, m) for pattern, do in SENTENCES if (m := re.match(pattern, line))]
        assert len(understood) == 1, f"hands can't follow: {line}"
        do, match = understood[0]
        do(box, *match.groups())


def reads(pattern):
    return lambda do: SENTENCES.append((pattern, do))


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text or "")]


def move(card, source, target):
    source.remove(card)
    target.insert(0, card)


@reads(r"Leave |Keep out of it|On each site, lay|Stack the sites|Put the Grand|Box it with")
def _(box):
    """Nothing that the box keeps track of moves."""


@reads(r"(?:Keep|Swap in) the goal reference for the Oath of (.*)\.")
def _(box, oath):
    box.oath = Oath(oath)


@reads(r"Flip (.*) to (Exile|Citizen)")
def _(box, names, side):
    boards = {board for board in Board if board in names}
    assert all((board in box.citizens) == (side == "Exile") for board in boards)
    box.citizens ^= boards


@reads(r"Slot (\d): (.*) goes on the world deck, and (.*) takes its place")
def _(box, slot, card, edifice):
    spot = box.map[int(slot)]
    if unnamed := re.fullmatch(r"a denizen \((\w+)\)", card):
        card = box.pointed_at
        assert SUIT[card] == unnamed[1]
    on_map = {c for other in box.map.values() for c in other.cards}
    assert not on_map & {edifice, RUIN_OF[edifice]}
    move(card, spot.cards, box.deck)
    spot.cards.append(edifice)


@reads(r"Slot (\d): flip (.*) over to (.*)\.")
def _(box, slot, ruin, edifice):
    cards = box.map[int(slot)].cards
    cards[cards.index(ruin)] = edifice


@reads(r"Box all pawns, warbands")
def _(box):
    for spot in box.map.values():
        spot.ruler = None


@reads(r"Slot (\d): flip (.*) to its ruin; discard any denizens")
def _(box, slot, edifice):
    spot = box.map[int(slot)]
    assert edifice in spot.cards
    box.discards += spot.denizens
    spot.cards = [RUIN_OF[edifice]]


@reads(r"Return the ruin in (.*) to the Archive")
def _(box, slots):
    for slot in numbers(slots):
        (ruin,) = set(box.map[slot].cards) & set(INTACT_OF)
        box.map[slot].cards.remove(ruin)


@reads(r"Clear (.*): denizens to a discard pile, relics to the relic deck, sites to the site deck")
def _(box, slots):
    for slot in numbers(slots):
        spot = box.map.pop(slot)
        assert not set(spot.cards) & set(EDIFICES), "nothing was said about this edifice"
        box.discards += spot.cards
        box.relic_deck += spot.relics
        box.site_deck.append(spot.name)


@reads(r"Move sites with their cards, in this order: (.*)\.")
def _(box, moves):
    for pair in moves.split(", "):
        source, target = (int(end) if end.isdigit() else end for end in pair.split(" → "))
        assert target not in box.map, "that slot is occupied"
        box.map[target] = box.map.pop(source)


@reads(r"Shuffle the site deck and deal facedown to ([^.]*)\.(?: Flip up (.*))?")
def _(box, dealt, flipped):
    box.rng.shuffle(box.site_deck)
    for slot in range(numbers(dealt)[0], numbers(dealt)[-1] + 1):
        assert slot not in box.map, "that slot is occupied"
        box.map[slot] = Spot(box.site_deck.pop())
    box.flipped = numbers(flipped)
    for slot in box.flipped:
        box.map[slot].faceup = True


@reads(r"Shuffle the Archive's|Take nothing from the Archive")
def _(box):
    box.rng.shuffle(box.archive)


@reads(r".*, put (\d \w+, \d \w+ and \d \w+) on the world deck")
def _(box, due):
    box.added = []
    for count, suit in re.findall(r"(\d) (\w+)", due):
        stack = [card for card in box.archive if SUIT[card] == suit]
        box.added += [stack[n] for n in range(int(count))]
    for card in box.added:
        move(card, box.archive, box.deck)


@reads(r"Shuffle the largest suit")
def _(box):
    box.rng.shuffle(box.dispossessed)
    box.largest = max(Suit, key=[SUIT[card] for card in box.dispossessed].count)


@reads(r".*, put 6 of it on the world deck, or all if there are fewer")
def _(box):
    box.added = [card for card in box.dispossessed if SUIT[card] is box.largest][:6]
    for card in box.added:
        move(card, box.dispossessed, box.deck)


@reads(r"Return all other Dispossessed")
def _(box):
    box.archive, box.dispossessed = box.archive + box.dispossessed, []


@reads(r"Set all five Visions aside")
def _(box):
    box.visions += [card for card in box.deck if card in VISIONS]
    box.deck = [card for card in box.deck if card not in VISIONS]


@reads(r"Shuffle the discard piles and the losers' advisers")
def _(box):
    box.rng.shuffle(box.discards)


@reads(r".*, put (\d) from the pool with the Dispossessed")
def _(box, count):
    box.removed = [box.discards.pop() for _ in range(int(count))]
    box.dispossessed += box.removed


@reads(r"Shuffle the losers' relics into the relic deck")
def _(box):
    box.relic_deck += box.losers_relics
    box.rng.shuffle(box.relic_deck)


def top_up(box, slot, count):
    while len(box.map[slot].relics) < count and box.relic_deck:
        box.map[slot].relics.append(box.relic_deck.pop(0))


@reads(r"Deal relics facedown until (.*)")
def _(box, sites):
    for slot, count in re.findall(r"slot (\d) \(.*?\) has (\d)", sites):
        top_up(box, int(slot), int(count))


@reads(r"Top up (.*) to the number of relics printed")
def _(box, slots):
    for slot in numbers(slots):
        top_up(box, slot, SITES[box.map[slot].name].relics)


@reads(r"Shuffle the winner's relics with the Reliquary's")
def _(box):
    box.relic_deck = box.winners_relics + box.reliquary + box.relic_deck


@reads(r"Shuffle together the world deck, the rest of the pool and the winner's advisers")
def _(box):
    box.deck += box.discards + box.advisers + box.facedown
    box.rng.shuffle(box.deck)
    box.rng.shuffle(box.visions)
    box.piles = {}


@reads(r"Count (\d+) denizens \((\d+) with those on the map")
def _(box, in_deck, in_all):
    assert len(box.deck) == int(in_deck)
    assert len(box.deck) + sum(len(spot.denizens) for spot in box.map.values()) == int(in_all)


@reads(r"Shuffle (\d+) of them with (\d) random Visions: the (\w+) pile")
def _(box, denizens, visions, name):
    pile = [box.deck.pop() for _ in range(int(denizens))]
    box.piles[name] = pile + [box.visions.pop() for _ in range(int(visions))]
    box.rng.shuffle(box.piles[name])


@reads(r"Stack the top pile on the middle pile, and both on the other (\d+)")
def _(box, rest):
    assert len(box.deck) == int(rest)
    box.deck = box.piles["top"] + box.piles["middle"] + box.deck
    box.game += 1
