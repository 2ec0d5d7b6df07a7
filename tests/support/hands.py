"""Hands that read the instructions' very words, and do only what they say."""

import re

from chronicle_tui.core.oath.cards import VISIONS
from chronicle_tui.core.oath.terms import Oath, Suit
from chronicle_tui.rulesets.base import SIX_BOARDS
from chronicle_tui.rulesets.base.cards import EDIFICES, RUIN_OF, SITES, SUIT
from tests.support.box import Spot

SENTENCES = []


def follow(box, instructions):
    for line in instructions:
        understood = [(do, m) for pattern, do in SENTENCES if (m := re.match(pattern, line))]
        assert len(understood) == 1, f"hands can't follow: {line}"
        do, match = understood[0]
        do(box, *match.groups())


def reads(pattern):
    return lambda do: SENTENCES.append((pattern, do)) or do


PLACES = {
    f"{end} {region}": slot
    for region, ends in (
        ("Cradle", {"top": 1, "bottom": 2}),
        ("Provinces", {"top": 3, "middle": 4, "bottom": 5}),
        ("Hinterland", {"top": 6, "middle": 7, "bottom": 8}),
    )
    for end, slot in ends.items()
}


def slot_of(box, phrase):
    """Where hands find "the Mine", "the top Cradle site" or "the top of the Cradle"."""
    assert not box.boxed, "the map is in the box"
    assert not box.set_up.keys() & {"warbands", "tokens", "pawns"}, "the next game is set up on it"
    words = phrase.removeprefix("the ").removesuffix(" site").replace(" of the ", " ")
    if words == "site you set aside":
        return "aside"
    named = (
        n for n, spot in box.map.items() if spot.faceup and spot.name in (words, f"The {words}")
    )
    return PLACES.get(words) or next(named)


def slots_of(box, phrases):
    return [slot_of(box, phrase) for phrase in re.split(", | and ", phrases)]


def loose_deck(box):
    assert not box.piles and not box.stacked and "cards" not in box.set_up, "the deck is stacked"
    return box.deck


def heap(box, name):
    return loose_deck(box) if name == "the world deck" else box.discards


def move(card, source, target):
    source.remove(card)
    target.insert(0, card)


@reads(r"Leave |Put the Grand|Sort the Dispossessed|Check th|Name the cards|Say ")
def _(box):
    """Nothing that the box keeps track of moves."""


@reads(r"\d+ too (?:many|few)\. |Look |Count the Dispossessed")
def _(box):
    """No card is lost, so the search finds none."""


@reads(r"(?:Keep|Swap in) the goal reference for the Oath of (.*)\.")
def _(box, oath):
    box.oath = Oath(oath.replace("the ", "The "))


@reads(r"Flip ([^.]*?) (?:back )?to (Exile|Citizen)")
def _(box, names, side):
    boards = {board for board in SIX_BOARDS if board in names}
    assert all((board in box.citizens) == (side == "Exile") for board in boards)
    box.citizens ^= boards


@reads(r"Build the (.*) at ([^;]*).*\. It comes from the Archive\. Put (.*) on the world deck(.*)")
def _(box, edifice, site, card, detail):
    spot, card = box.map[slot_of(box, site)], box.misnamed.get(card, card)
    if unnamed := re.fullmatch(r"the (\w+) denizen", card):
        suited = [each for each in spot.denizens if SUIT[each] == unnamed[1]]
        card = min(suited, key=lambda each: (each != box.pointed_at, box.told.get(each) == each))
    on_map = {c for other in box.map.values() for c in other.cards}
    assert not on_map & {edifice, RUIN_OF[edifice]}
    move(card, spot.cards, loose_deck(box))
    if "Slip it under step 4's cards" in detail:
        box.deck.insert(len(box.added), box.deck.pop(0))
    box.made_way = card
    spot.cards.append(edifice)


@reads(r"Flip the (.*) over to the (.*)\. It stands at (.*)\.")
def _(box, ruin, edifice, site):
    cards = box.map[slot_of(box, site)].cards
    cards[cards.index(ruin)] = edifice


@reads(r"Box all pawns, warbands")
def _(box):
    for spot in box.map.values():
        spot.ruler = None


@reads(
    r"Flip the (.*) to its ruin, .*\. It is at (.*)\. "
    r"(?:Discard any denizens beside it|Put any denizens beside it in (.*))\."
)
def _(box, edifice, site, pile):
    spot = box.map[slot_of(box, site)]
    assert spot.cards.count(edifice) == 1
    heap(box, pile).extend(spot.denizens)
    spot.cards = [RUIN_OF[edifice]]


@reads(r"Return the (.*) to the Archive\. It lies at (.*)\.")
def _(box, ruin, site):
    box.map[slot_of(box, site)].cards.remove(ruin)


@reads(
    r"Clear away (every site|\d sites(?:, discarding denizens)?, and keep only )?"
    r"(.*?)(?:, discarding denizens)?\. Denizens go to ([^,]*),"
)
def _(box, all_but, sites, pile):
    slots = slots_of(box, sites) if sites else []
    for slot in sorted(box.map.keys() - slots, key=str) if all_but else slots:
        spot = box.map.pop(slot)
        assert not set(spot.cards) & set(EDIFICES), "nothing was said about this edifice"
        if spot.cards:
            heap(box, pile).extend(spot.cards)
        box.relic_deck += spot.relics
        box.site_deck.append(spot.name)


@reads(r"Move (.*) to (the \w+ of the \w+)\. Its cards and relics go with it")
def _(box, site, place):
    assert slot_of(box, place) not in box.map, "that place is occupied"
    box.map[slot_of(box, place)] = box.map.pop(slot_of(box, site))


@reads(r"Set (.*) aside for now")
def _(box, site):
    assert "aside" not in box.map
    box.map["aside"] = box.map.pop(slot_of(box, site))


@reads(r"Shuffle the site deck, and deal (\d) sites? facedown\. One goes to each empty place")
def deal(box, count):
    box.rng.shuffle(box.site_deck)
    empty = sorted(PLACES.values() - box.map.keys())
    assert len(empty) == int(count)
    box.map |= {slot: Spot(box.site_deck.pop()) for slot in empty}
    box.map = dict(sorted(box.map.items()))


@reads(r"Turn up ([^.]*)\.")
def turn_up(box, sites):
    for slot in slots_of(box, sites):
        assert not box.map[slot].faceup
        box.map[slot].faceup = True


@reads(r"Put (\d) (\w+) cards? from the Archive on the world deck\. Shuffle the \2 stack first")
def add(box, count, suit):
    box.rng.shuffle(box.archive)
    stack = [card for card in box.archive if SUIT[card] == suit]
    for n in range(int(count)):
        box.added.append(stack[n])
        move(stack[n], box.archive, loose_deck(box))


@reads(r"Shuffle the largest suit")
def _(box):
    box.rng.shuffle(box.dispossessed)
    box.largest = max(Suit, key=[SUIT[card] for card in box.dispossessed].count)


@reads(r"Put 6 of that suit on the world deck\. If there are fewer, put them all")
def _(box):
    box.added = [card for card in box.dispossessed if SUIT[card] is box.largest][:6]
    box.healed_with, box.were_dispossessed = len(box.added), len(box.dispossessed)
    for card in box.added:
        move(card, box.dispossessed, loose_deck(box))


@reads(r"Return all other Dispossessed")
def _(box):
    box.archive, box.dispossessed = box.archive + box.dispossessed, []


@reads(r"Set all five Visions aside")
def _(box):
    box.visions += [card for card in box.deck if card in VISIONS]
    box.deck = [card for card in box.deck if card not in VISIONS]


@reads(r"Shuffle the discards and the losers' advisers|Once sites are clear, pool the discards")
def _(box):
    box.discards += [card for held in box.others.values() for card in held]
    box.others, box.pooled = {}, True
    box.rng.shuffle(box.discards)


@reads(r"Put (\d) (?:cards? from|random cards? of) the pool with the Dispossessed")
def _(box, count):
    box.removed = [box.discards.pop() for _ in range(int(count))]
    box.dispossessed += box.removed


@reads(r"Shuffle the losers' relics into the relic deck")
def shuffle_in(box):
    box.relic_deck += box.losers_relics + [r for held in box.others_relics.values() for r in held]
    box.losers_relics, box.others_relics = [], {}
    box.rng.shuffle(box.relic_deck)


@reads(r"Top up (?!each faceup)(.*) to (?:(\d) relics?|the relics printed on it)\. (.*)")
def top_up(box, site, count, how):
    spot, bottom = box.map[slot_of(box, site)], "from the bottom" in how
    assert bottom == bool(box.on_top) or not box.on_top
    while len(spot.relics) < int(count or SITES[spot.name].relics) and box.relic_deck:
        box.topped_up.append(box.relic_deck.pop(-1 if bottom else 0))
        spot.relics.append(box.topped_up[-1])


@reads(r"Lay each site's cards and relics on top of it")
def _(box):
    box.laid = True


@reads(r"(Start a stack with|Stack on it) the (\w+), (top|bottom) site first\. (.*) goes on last")
def _(box, start, region, first, last):
    assert box.laid and bool(box.stack) != start.startswith("Start")
    slots = sorted((n for place, n in PLACES.items() if region in place), reverse=first == "bottom")
    assert slots[-1] == slot_of(box, f"t{last[1:]}")
    for slot in slots:
        box.stack.insert(0, box.map.pop(slot))


@reads(r"Box the stack")
def box_the_stack(box):
    """`map` is then what the next game will deal from the top, starting in the Cradle."""
    assert not box.map
    box.map, box.boxed = dict(enumerate(box.stack, 1)), True


@reads(r"Shuffle the winner's relics with the Reliquary's|Put the winner's and Reliquary's relics")
def _(box):
    assert not box.on_top and sorted(box.winners_relics) == sorted(box.owned[box.winner])
    box.on_top = box.winners_relics + box.reliquary
    box.relic_deck = box.on_top + box.relic_deck


@reads(r"Shuffle together the world deck, the pool and the|Shuffle the world deck again")
def _(box):
    loose_deck(box).extend(box.discards + box.advisers + box.facedown)
    box.discards, box.advisers, box.facedown = [], [], []
    box.rng.shuffle(box.deck)
    box.rng.shuffle(box.visions)


@reads(r"Count them: there should be (\d+)(, less those at the sites)?\.")
def _(box, count, with_the_map):
    on_map = sum(len(spot.denizens) for spot in box.map.values()) if with_the_map else 0
    assert len(box.deck) + on_map == int(count) or box.misrecorded


@reads(
    r"Shuffle (\d+) of them with (?:the other )?(\d) (?:random )?Visions\. "
    r"This is the (\w+) pile\.( If there are too few)?"
)
def make_pile(box, denizens, visions, name, if_short):
    count = min(int(denizens), len(box.deck)) if if_short else int(denizens)
    pile = [box.deck.pop() for _ in range(count)]
    box.piles[name] = pile + [box.visions.pop() for _ in range(int(visions))]
    box.rng.shuffle(box.piles[name])


@reads(r"Stack the top pile on the middle pile, and both on the (?:other (\d+)|rest)")
def stack_piles(box, rest):
    assert rest is None or len(box.deck) == int(rest)
    box.deck = box.piles["top"] + box.piles["middle"] + box.deck
    box.piles, box.stacked = {}, True
    box.game += 1


# The quick way's lines


@reads(r"Add (.*) to the world deck, at random")
def _(box, cards):
    for count, suit in re.findall(r"(\d) (\w+)", cards):
        add(box, count, suit)


@reads(r"Shuffle the site deck, deal (\d)([^.]*)\.")
def _(box, count, more):
    deal(box, count)
    for site in re.findall(r"turn up (the \w+ \w+ site)", more):
        turn_up(box, site)


@reads(r"Relics: ([^.]*)")
def _(box, what):
    if "shuffle the losers' into their deck" in what:
        shuffle_in(box)


@reads(r"Top up each faceup site to the relics printed on it\.(.*)")
def _(box, how):
    for place, slot in PLACES.items():
        if box.map[slot].faceup:
            top_up(box, f"the {place} site", None, how)


@reads(r"Box the map as a stack, Cradle on top; then relics, goal and boards")
def _(box):
    box.laid, box.stack = True, [box.map.pop(slot) for slot in sorted(box.map)]
    box_the_stack(box)


@reads(
    r"Shuffle (\d+) with (\d) Visions \(top\), (\d+) with (\d) \(middle\); rest beneath(, as far)?"
)
def _(box, *words):
    make_pile(box, *words[:2], "top", words[4])
    make_pile(box, *words[2:4], "middle", words[4])
    stack_piles(box, None)
